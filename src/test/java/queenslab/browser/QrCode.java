package queenslab.browser;

import com.google.zxing.ReaderException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import com.microsoft.playwright.Locator;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Reads a QR code off the screen. ZXing's own detector, made for photographs, misses a few perfect codes. */
final class QrCode {
    private static final int QUIET_ZONE = 4;

    private QrCode() {}

    static String read(Locator holder) throws IOException, ReaderException {
        Locator svg = holder.locator("svg");
        int side = (int) svg.evaluate("svg => svg.viewBox.baseVal.width");
        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(
                svg.screenshot(new Locator.ScreenshotOptions().setStyle(".invite-qr { zoom: 4 }"))));
        BitMatrix modules = new BitMatrix(side - 2 * QUIET_ZONE);
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                int centre = picture.getRGB((int) ((x + QUIET_ZONE + 0.5) * picture.getWidth() / side), (int)
                        ((y + QUIET_ZONE + 0.5) * picture.getHeight() / side));
                if (new Color(centre).getGreen() < 128) {
                    modules.set(x, y);
                }
            }
        }
        return new Decoder().decode(modules).getText();
    }
}
