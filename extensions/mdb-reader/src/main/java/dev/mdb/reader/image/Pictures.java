package dev.mdb.reader.image;

import dev.mdb.MdbException;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes, scales and encodes images. */
public final class Pictures {
    private static final int LONGEST_SIDE = 2048;
    private static final long MOST_PIXELS = 200_000_000;

    static {
        // Otherwise drawing would connect to the window system, and on macOS put an icon in the Dock.
        System.setProperty("java.awt.headless", "true");
    }

    private Pictures() {}

    /** Decodes an image for a preview, reading only every so many pixels of a large one. */
    public static BufferedImage decode(byte[] bytes) {
        return decode(bytes, LONGEST_SIDE);
    }

    public static BufferedImage decode(byte[] bytes, int longestSide) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw unreadable("only PNG, JPEG, GIF, WebP, BMP and TIFF can be shown", null);
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                    throw unreadable("this image has over 200 million pixels", null);
                }
                int step = (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / longestSide + 1;
                ImageReadParam how = reader.getDefaultReadParam();
                how.setSourceSubsampling(step, step, 0, 0);
                return reader.read(0, how);
            } finally {
                reader.dispose();
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw unreadable("this image is damaged", e);
        }
    }

    /** Returns the image at this size, on white, as a page would show it. */
    public static BufferedImage scaled(BufferedImage image, int width, int height) {
        BufferedImage current = image;
        // One step would skip pixels, so a large image is halved until it is near the size.
        do {
            int stepWidth = Math.max(width, current.getWidth() / 2);
            int stepHeight = Math.max(height, current.getHeight() / 2);
            BufferedImage next = new BufferedImage(stepWidth, stepHeight, BufferedImage.TYPE_INT_RGB);
            Graphics2D pen = next.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            pen.drawImage(current, 0, 0, stepWidth, stepHeight, Color.WHITE, null);
            pen.dispose();
            current = next;
        } while (current.getWidth() > width || current.getHeight() > height);
        return current;
    }

    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static MdbException unreadable(String problem, @Nullable Throwable cause) {
        return new MdbException(MdbException.Kind.BAD_TARGET, null, problem, "O opens the page in your browser", cause);
    }
}
