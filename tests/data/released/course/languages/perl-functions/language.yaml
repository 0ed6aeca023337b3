name: Perl functions
extensions: [.pm]
tools:
  perl: [perl]
run: ['{perl}', '{program}/{entry}']
functions:
  compile: ['{perl}', -c, '{entry}']
  run: ['{perl}', '{support}/driver.pl', '{program}/{entry}']
