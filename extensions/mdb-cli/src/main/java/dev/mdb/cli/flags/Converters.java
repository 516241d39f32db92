package dev.mdb.cli.flags;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags, with errors in the words of the help text. */
public final class Converters {
    private static final BigDecimal DAY = BigDecimal.valueOf(86_400);

    private Converters() {}

    public static void register(CommandLine parser) {
        parser.registerConverter(Duration.class, Converters::seconds);
        registerEnums(parser);
    }

    /** Every enum that a flag or parameter takes is spelled in lower case, with hyphens. */
    private static void registerEnums(CommandLine command) {
        for (ArgSpec arg : command.getCommandSpec().args()) {
            for (Class<?> type : arg.auxiliaryTypes()) {
                if (type.isEnum()) {
                    choices(command, type);
                }
            }
        }
        command.getSubcommands().values().forEach(Converters::registerEnums);
    }

    private static <E> void choices(CommandLine parser, Class<E> type) {
        E[] constants = type.getEnumConstants();
        List<String> names = Arrays.stream(constants)
                .map(constant ->
                        ((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        parser.registerConverter(type, typed -> {
            int index = names.indexOf(typed.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw new TypeConversionException("'" + typed + "' is not one of " + String.join(", ", names));
            }
            return constants[index];
        });
    }

    static Duration seconds(String typed) {
        BigDecimal seconds = typed.matches("\\d*\\.?\\d+") ? new BigDecimal(typed) : BigDecimal.ZERO;
        if (seconds.signum() == 0 || seconds.compareTo(DAY) > 0) {
            throw new TypeConversionException("'" + typed + "' is not a number of seconds above 0 and up to " + DAY);
        }
        return Duration.ofMillis(
                seconds.movePointRight(3).setScale(0, RoundingMode.UP).longValueExact());
    }
}
