#include "../ring.hpp"

#include <gtest/gtest.h>
#include <stdexcept>

class RingTest : public testing::Test {
protected:
    Ring ring{2};
};

TEST_F(RingTest, GivesTheOldestFirst) {
    ring.push(7);
    ring.push(8);
    EXPECT_EQ(ring.pop(), 7);
    EXPECT_EQ(ring.pop(), 8);
}

TEST_F(RingTest, RefusesWhenFull) {
    EXPECT_TRUE(ring.push(1));
    EXPECT_TRUE(ring.push(2));
    EXPECT_FALSE(ring.push(3));
}

TEST_F(RingTest, ThrowsWhenEmpty) {
    EXPECT_THROW(ring.pop(), std::underflow_error);
}

TEST_F(RingTest, GoesRoundManyTimes) {
    ring.push(0);
    for (int value = 1; value < 10; ++value) {
        ASSERT_TRUE(ring.push(value));
        ASSERT_EQ(ring.pop(), value - 1);
    }
}
