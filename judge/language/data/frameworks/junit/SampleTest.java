import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses what most suites and solutions do, so that the classes for it get into the archive. */
class SampleTest {
    enum Colour { RED }

    record Pair(int first, String second) {}

    public static class OlderTest {
        @org.junit.Before
        public void setUp() {}

        @org.junit.Test
        public void fails() {
            org.junit.Assert.assertEquals("a", "b");
        }
    }

    @BeforeAll
    static void setUpAll() {}

    @BeforeEach
    void setUp() {}

    @Test
    @DisplayName("passes")
    void passes() {
        Map<String, List<Integer>> lists = new HashMap<>(Map.of("a", List.of(1, 2)));
        for (var list : lists.values()) {
            assertEquals("1" + 2, list.stream().map(String::valueOf).collect(Collectors.joining()));
        }
        switch (Colour.RED) {
            case RED -> assertTrue(new Pair(1, String.format("%d", 2)).second().matches("\\d"));
        }
        assertThrows(NoSuchElementException.class, () -> new ArrayDeque<Integer>().pop());
    }

    @Test
    @Disabled
    void isDisabled() {}

    @ParameterizedTest
    @CsvSource({"1, 2"})
    void fails(int first, long second) {
        assertEquals(first, second);
    }
}
