package shop;

record Till(long... prices) {}
