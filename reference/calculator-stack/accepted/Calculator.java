import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;

public class Calculator {
    private static final Map<String, DoubleBinaryOperator> KEYS =
        Map.of("+", (a, b) -> a + b, "-", (a, b) -> a - b, "*", (a, b) -> a * b, "/", (a, b) -> a / b);

    private final Deque<Double> stack = new ArrayDeque<>();

    public void push(double number) {
        stack.push(number);
    }

    public double pop() {
        requireNumbers(1);
        return stack.pop();
    }

    public int depth() {
        return stack.size();
    }

    public void pressKey(String key) {
        if (!KEYS.containsKey(key)) {
            throw new IllegalArgumentException("unknown key");
        }
        requireNumbers(2);
        if (key.equals("/") && stack.peek() == 0) {
            throw new ArithmeticException("division by zero");
        }
        double b = pop();
        push(KEYS.get(key).applyAsDouble(pop(), b));
    }

    private void requireNumbers(int count) {
        if (depth() < count) {
            throw new IllegalStateException("too few numbers");
        }
    }
}
