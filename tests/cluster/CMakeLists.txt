# Each of these starts its own nats-server, on a free loopback port.
judge_python_tests()
