package dev.mdb.cdp;

/** Makes the backend's threads, none of which keeps a JVM from ending. */
final class Threads {
    private Threads() {}

    static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
