import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubtractionTest {
    @ParameterizedTest
    @CsvSource({"9, IX", "49, XLIX", "94, XCIV", "444, CDXLIV", "1990, MCMXC", "3999, MMMCMXCIX"})
    void subtracts(int number, String numeral) {
        assertEquals(numeral, Roman.of(number));
    }
}
