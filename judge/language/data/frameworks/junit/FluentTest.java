import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** As SampleTest, for a host that has AssertJ. */
class FluentTest {
    @Test
    void fails() {
        assertThat(List.of(1)).containsExactly(1);
        assertThat(Map.of()).isEmpty();
        assertThat(new int[] {1}).contains(1);
        assertThat(1L).isEqualTo(1L);
        assertThat(1).isEqualTo(1);
        assertThat(0.5).isEqualTo(0.5);
        assertThat(true).isTrue();
        assertThatExceptionOfType(NumberFormatException.class).isThrownBy(() -> Integer.parseInt(""));
        assertThat("a").isEqualTo("b");
    }
}
