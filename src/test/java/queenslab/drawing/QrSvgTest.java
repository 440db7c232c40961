package queenslab.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.ReaderException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QrSvgTest {
    @ParameterizedTest
    @ValueSource(strings = {"https://example.edu/queens/join/ABCDEF", "https://example.edu/八皇后/join/ABCDEF"})
    void theDrawingReadsBackAsItsLink(String link) throws ReaderException {
        List<MatchResult> dark = Pattern.compile("M([0-9]+) ([0-9]+)h")
                .matcher(QrSvg.of(link))
                .results()
                .toList();
        int margin = Integer.parseInt(dark.get(0).group(1));
        int side = Integer.parseInt(dark.get(dark.size() - 1).group(2)) + 1 - margin;
        BitMatrix modules = new BitMatrix(side);
        dark.forEach(module ->
                modules.set(Integer.parseInt(module.group(1)) - margin, Integer.parseInt(module.group(2)) - margin));

        assertThat(margin).isEqualTo(4);
        assertThat(new Decoder().decode(modules).getText()).isEqualTo(link);
    }
}
