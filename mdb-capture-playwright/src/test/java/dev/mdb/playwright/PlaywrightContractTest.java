package dev.mdb.playwright;

import dev.mdb.contract.BrowserBackendContract;
import dev.mdb.spi.CaptureBackend;

class PlaywrightContractTest extends BrowserBackendContract {
    @Override
    protected CaptureBackend backend() {
        return new PlaywrightBackend();
    }
}
