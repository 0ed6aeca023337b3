name: pytest
language: python
tools:
  python: [python3]
needs:
  - [/usr/lib/python3*/*-packages/pytest, /usr/local/lib/python3*/*-packages/pytest]
install: apt install python3-pytest
environment:
  # Which plugins a host happens to have must not decide a grade.
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1'
version: ['{python}', -sBc, 'import pytest; print("pytest", pytest.__version__)']
prepare:
  - ['{python}', -S, -m, compileall, -q, --invalidation-mode, unchecked-hash, .]
  - ['{python}', -S, -m, compileall, -q, -b, judge_pytest.py, judge_compile.py, judge_resident.py]
compile: ['{python}', -SsB, '{support}/judge_compile.pyc', '{sources}']
run: ['{python}', -sB, '{support}/judge_pytest.pyc', '{program}']
shortcuts:
  resident: ['{python}', -sB, '{support}/judge_resident.pyc', judge_pytest]
  resident_compile: ['{python}', -SsB, '{support}/judge_resident.pyc', judge_compile]
start_up: 3s
signs: [unittest, pytest, def test]
test_signs: [def test, TestCase)]
weight_signs: [gradescope_utils]
ignored: [conftest.py, pytest.ini, .pytest.ini, pytest.toml, pyproject.toml, tox.ini, setup.cfg, sitecustomize.py,
          usercustomize.py, pytest.py, pytest/*, _pytest/*, unittest.py, unittest/*, '*.pyc', '*.pth', '*.so']
bundled: [gradescope_utils.py, gradescope_utils/*]
known_modules: >-
  __future__ abc array ast asyncio base64 bisect builtins calendar cmath collections contextlib copy csv dataclasses
  datetime decimal doctest enum errno fractions functools gc glob gradescope_utils hashlib heapq hypothesis importlib
  inspect io itertools json logging math matplotlib mock numpy operator os pandas pathlib pickle pytest queue random re
  runpy scipy shutil signal sqlite3 statistics string struct subprocess sys tempfile textwrap threading time timeit
  traceback types typing unittest warnings
self_test:
  solution:
    file: twice.py
    source: |
      def twice(number):
          return 2 * number
  suite:
    file: twice_test.py
    source: |
      from twice import twice
      def test_right():
          assert twice(2) == 4
      def test_wrong():
          assert twice(2) == 5
