class Roman {
    private static final int[] VALUES = {1000, 500, 100, 50, 10, 9, 5, 4, 1};
    private static final String[] LETTERS = {"M", "D", "C", "L", "X", "IX", "V", "IV", "I"};

    static String of(int number) {
        if (number < 1 || number > 3999) {
            throw new IllegalArgumentException("no numeral for " + number);
        }
        StringBuilder numeral = new StringBuilder();
        for (int i = 0; i < VALUES.length; i++) {
            for (; number >= VALUES[i]; number -= VALUES[i]) {
                numeral.append(LETTERS[i]);
            }
        }
        return numeral.toString();
    }
}
