package dev.mdb.cli.flags;

import dev.mdb.PageAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The flags that act in a page. Their order matters, so all go into one list, and their own fields stay unset. */
final class ActionFlags {
    final List<PageAction> actions = new ArrayList<>();

    @Option(
            names = "--click",
            paramLabel = "TARGET",
            parameterConsumer = InOrder.class,
            description = "Click this text or CSS selector. Actions run in the order given.")
    @Nullable
    String click;

    @Option(
            names = "--click-until-gone",
            paramLabel = "TARGET",
            parameterConsumer = InOrder.class,
            description = "Click it until it is gone, as for \"Load more\".")
    @Nullable
    String clickUntilGone;

    @Option(
            names = "--type",
            paramLabel = "TARGET TEXT",
            parameterConsumer = InOrder.class,
            description = "Type into a field.")
    @Nullable
    String type;

    @Option(
            names = "--choose",
            paramLabel = "TARGET OPTION",
            parameterConsumer = InOrder.class,
            description = "Choose from a list.")
    @Nullable
    String choose;

    @Option(
            names = "--press",
            paramLabel = "KEY",
            parameterConsumer = InOrder.class,
            description = "Press a key, such as Enter.")
    @Nullable
    String press;

    @Option(
            names = "--scroll-to",
            paramLabel = "TARGET",
            parameterConsumer = InOrder.class,
            description = "Scroll it into view.")
    @Nullable
    String scrollTo;

    @Option(
            names = "--scroll-to-end",
            arity = "0",
            parameterConsumer = InOrder.class,
            description = "Scroll to the end before the next action.")
    boolean scrollToEnd;

    @Option(
            names = "--wait-for",
            paramLabel = "TARGET",
            parameterConsumer = InOrder.class,
            description = "Wait until it is visible.")
    @Nullable
    String waitFor;

    @Option(
            names = "--pause",
            paramLabel = "SECONDS",
            parameterConsumer = InOrder.class,
            description = "Wait for this long.")
    @Nullable
    String pause;

    @Option(
            names = "--expand-all",
            arity = "0",
            parameterConsumer = InOrder.class,
            description = "Open all that is collapsed.")
    boolean expandAll;

    /** Takes a flag's values as they are, even if they look like flags. No message repeats what is to be typed. */
    @SuppressWarnings("JdkObsolete") // The stack is picocli's.
    static final class InOrder implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> args, ArgSpec flag, CommandSpec command) {
            String name = ((OptionSpec) flag).longestName();
            int values = flag.type() == boolean.class ? 0 : flag.paramLabel().contains(" ") ? 2 : 1;
            if (args.size() < values) {
                throw new ParameterException(command.commandLine(), name + " takes " + flag.paramLabel());
            }
            try {
                ((ActionFlags) ownerOf(flag)).actions.add(action(name, args));
            } catch (IllegalArgumentException | TypeConversionException e) {
                throw new ParameterException(command.commandLine(), name + ": " + e.getMessage(), e);
            }
        }

        private static Object ownerOf(ArgSpec flag) {
            try {
                return flag.scope().get();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }

        private static PageAction action(String name, Stack<String> args) {
            return switch (name) {
                case "--click" -> PageAction.click(args.pop());
                case "--click-until-gone" -> PageAction.clickUntilGone(args.pop());
                case "--type" -> PageAction.type(args.pop(), args.pop());
                case "--choose" -> PageAction.choose(args.pop(), args.pop());
                case "--press" -> PageAction.press(args.pop());
                case "--scroll-to" -> PageAction.scrollTo(args.pop());
                case "--scroll-to-end" -> PageAction.scrollToEnd();
                case "--wait-for" -> PageAction.waitFor(args.pop());
                case "--pause" -> PageAction.pause(Converters.seconds(args.pop()));
                case "--expand-all" -> PageAction.expandAll();
                default -> throw new IllegalStateException(name + " is no action");
            };
        }
    }
}
