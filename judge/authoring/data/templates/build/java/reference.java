public class Larger {
    static int larger(int first, int second) {
        return first > second ? first : second;
    }
}
