class Roman {
    static String of(int number) {
        throw new UnsupportedOperationException("not written yet");
    }
}
