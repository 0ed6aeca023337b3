long long dup = 10;
