package dev.mdb.reader;

import java.awt.image.BufferedImage;

/** An image that is shown over the page. */
record Preview(BufferedImage image, String caption) {}
