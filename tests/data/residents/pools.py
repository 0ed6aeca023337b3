import concurrent.futures
import multiprocessing


def square(number):
    return number * number


def count(shared, done):
    for _ in range(500):
        with shared.get_lock():
            shared.value += 1
    done.put(1)


def check(context):
    with context.Pool(2) as pool:
        assert pool.map(square, range(4)) == [0, 1, 4, 9]
    with concurrent.futures.ProcessPoolExecutor(2, context) as executor:
        assert executor.submit(square, 3).result() == 9
    shared, done = context.Value("i", 0), context.Queue()
    counters = [context.Process(target=count, args=(shared, done)) for _ in range(2)]
    for counter in counters:
        counter.start()
    assert done.get() + done.get() == 2 and shared.value == 1000
    for counter in counters:
        counter.join()


if __name__ == "__main__":
    check(multiprocessing.get_context(input()))
    print(1)
