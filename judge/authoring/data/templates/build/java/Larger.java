public class Larger {
    static int larger(int first, int second) {
        return 0;
    }
}
