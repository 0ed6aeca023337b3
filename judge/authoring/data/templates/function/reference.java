class Solution {
    static long add(long first, long second) {
        return first + second;
    }
}
