name: Perl
extensions: [.pl]
tools:
  perl: [perl]
paths: [/usr/share/perl, /usr/share/perl5]
install: apt install perl
compile: ['{perl}', -c, '{entry}']
run: ['{perl}', '{program}/{entry}']
self_test:
  file: hello.pl
  source: my ($x, $y) = split ' ', <STDIN>; print $x + $y, "\n";
