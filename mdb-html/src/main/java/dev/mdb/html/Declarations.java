package dev.mdb.html;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.htmlunit.cssparser.dom.CSSValueImpl;
import org.htmlunit.cssparser.dom.Property;

/** Those declarations of one rule or {@code style} attribute that bear on what is seen, with shorthands taken apart. */
final class Declarations {
    static final Declarations NONE = new Declarations();

    /** The properties that are read. */
    enum Name {
        DISPLAY,
        VISIBILITY,
        OPACITY,
        POSITION,
        FLOAT,
        OVERFLOW,
        CLIP,
        CLIP_PATH,
        COLOR,
        BACKGROUND_COLOR,
        BACKGROUND_IMAGE,
        FONT_FAMILY,
        FONT_SIZE,
        FONT_WEIGHT,
        FONT_STYLE,
        TEXT_DECORATION_LINE,
        VERTICAL_ALIGN,
        WHITE_SPACE,
        LIST_STYLE_TYPE,
        WIDTH,
        MAX_WIDTH,
        HEIGHT,
        MAX_HEIGHT,
        PADDING,
        LEFT,
        TOP,
        TEXT_INDENT,
        COLOR_SCHEME,
        CURSOR,
        USER_SELECT,
        TEXT_SHADOW,
        TEXT_STROKE_WIDTH,
        MIX_BLEND_MODE,
        FILTER,
        BOX_SHADOW,
        BACKGROUND_CLIP
    }

    private static final Map<String, Name> NAMES = Stream.of(Name.values())
            .collect(Collectors.toUnmodifiableMap(
                    name -> name.name().toLowerCase(Locale.ROOT).replace('_', '-'), name -> name));
    private static final Set<String> SHORTHANDS = Set.of(
            "font",
            "background",
            "text-decoration",
            "list-style",
            "overflow-y",
            "padding-top",
            "padding-bottom",
            "-webkit-text-fill-color",
            "-webkit-text-stroke",
            "-webkit-text-stroke-width",
            "-webkit-background-clip");
    private static final Set<String> COLORS =
            Set.of("color", "background", "background-color", "background-image", "-webkit-text-fill-color");

    final Map<Name, String> normal = new EnumMap<>(Name.class);
    final Map<Name, String> important = new EnumMap<>(Name.class);

    /** Whether the last declaration is the padding of one side. */
    private boolean padsOneSide;

    private Declarations() {}

    /** Whether a property bears on a page whose colours are recorded, or on one whose colours are not. */
    static boolean isRead(String property, boolean withColors) {
        String name = property.toLowerCase(Locale.ROOT);
        return (NAMES.containsKey(name) || SHORTHANDS.contains(name)) && (withColors || !COLORS.contains(name));
    }

    static Declarations of(List<Property> properties) {
        Declarations all = new Declarations();
        for (Property property : properties) {
            String name = property.getName().toLowerCase(Locale.ROOT);
            if (property.getValue() != null && isRead(name, true)) {
                all.add(name, property.getValue(), property.isImportant());
            }
        }
        return all.normal.isEmpty() && all.important.isEmpty() ? NONE : all;
    }

    /** One declaration that is not of {@code font} or {@code background}, with its value as the parser would write it. */
    static Declarations of(String name, String value, boolean important) {
        if (!isRead(name, true)) {
            return NONE;
        }
        Declarations one = new Declarations();
        one.add(name, value, important);
        return one;
    }

    /** The declarations of a block, from those of its parts in order. */
    static Declarations joined(List<Declarations> parts) {
        Declarations all = new Declarations();
        for (Declarations part : parts) {
            all.padsOneSide = part.padsOneSide;
            part.normal.forEach((name, value) -> all.put(name, value, all.normal));
            part.important.forEach((name, value) -> all.put(name, value, all.important));
        }
        return all.normal.isEmpty() && all.important.isEmpty() ? NONE : all;
    }

    private void add(String name, CSSValueImpl value, boolean isImportant) {
        Map<Name, String> into = isImportant ? important : normal;
        // The compiler knows the names of fonts in their usual case.
        String text = name.equals("font-family")
                ? value.getCssText()
                : value.getCssText().toLowerCase(Locale.ROOT);
        switch (name) {
            case "font" -> addFont(value, into);
            case "background" -> {
                boolean plain = CssValues.isColor(text) && value.getLength() == 0;
                into.put(Name.BACKGROUND_COLOR, plain ? text : "transparent");
                // Whatever else it may be, nothing is known of its colour.
                into.put(Name.BACKGROUND_IMAGE, plain || text.equals("none") ? "none" : "image");
            }
            default -> add(name, text, isImportant);
        }
    }

    private void add(String name, String text, boolean isImportant) {
        Map<Name, String> into = isImportant ? important : normal;
        padsOneSide = name.equals("padding-top") || name.equals("padding-bottom");
        switch (name) {
            case "text-decoration" -> into.put(Name.TEXT_DECORATION_LINE, text);
            case "list-style" -> into.put(Name.LIST_STYLE_TYPE, text.split(" ", 2)[0]);
            case "overflow-y" -> into.put(Name.OVERFLOW, text);
            case "padding-top", "padding-bottom" -> put(Name.PADDING, text, into);
            case "-webkit-text-fill-color" -> into.put(Name.COLOR, text);
            case "-webkit-text-stroke", "-webkit-text-stroke-width" -> into.put(Name.TEXT_STROKE_WIDTH, text);
            case "-webkit-background-clip" -> into.put(Name.BACKGROUND_CLIP, text);
            default -> into.put(Objects.requireNonNull(NAMES.get(name)), text);
        }
    }

    boolean paintsBackground() {
        return normal.containsKey(Name.BACKGROUND_COLOR) || normal.containsKey(Name.BACKGROUND_IMAGE);
    }

    /** One side's padding does not undo another's. */
    private void put(Name name, String value, Map<Name, String> into) {
        into.merge(name, value, (first, second) -> padsOneSide && CssValues.pixels(first, 1) != 0 ? first : second);
    }

    private static void addFont(CSSValueImpl value, Map<Name, String> into) {
        if (value.getLength() == 0) {
            return;
        }
        into.put(Name.FONT_WEIGHT, "normal");
        into.put(Name.FONT_STYLE, "normal");
        into.put(Name.FONT_FAMILY, value.getCssText());
        for (int i = 0; i < value.getLength(); i++) {
            String part = value.item(i).getCssText().toLowerCase(Locale.ROOT);
            if (part.equals("italic") || part.equals("oblique")) {
                into.put(Name.FONT_STYLE, part);
            } else if (part.equals("bold") || part.matches("[1-9]00")) {
                into.put(Name.FONT_WEIGHT, part);
            } else if (!Double.isNaN(CssValues.pixels(part, 1))) {
                into.put(Name.FONT_SIZE, part);
                return;
            }
        }
    }
}
