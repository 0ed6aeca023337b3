import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class RomanTest {
    @Test
    void lettersAddUp() {
        assertEquals("MMXXVI", Roman.of(2026));
    }

    @Test
    void fourIsOneBeforeFive() {
        assertEquals("IV", Roman.of(4));
    }

    @Test
    void thereIsNoZero() {
        assertThrows(IllegalArgumentException.class, () -> Roman.of(0));
    }

    @Test
    void theyEndBeforeFourThousand() {
        assertThrows(IllegalArgumentException.class, () -> Roman.of(4000));
    }
}
