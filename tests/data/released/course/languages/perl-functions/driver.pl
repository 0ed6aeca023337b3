# A driver as docs/drivers.md describes one, for functions of whole numbers only.
chomp(my @lines = <STDIN>);
my $marker = shift @lines;
my @names = map { (split /[ ,]/)[0] } splice @lines, 0, shift @lines;
shift @lines;
$| = 1;
sub record { print "\n$marker @_\n" }
sub text { 's' . unpack 'H*', shift }

do $ARGV[0];
record 'ready';
for (@lines) {
    my ($function, @arguments) = map { substr $_, 1 } split;
    my $code = main->can($names[$function]);
    my $value = $code && eval { $code->(@arguments) };
    record !$code ? "missing $function s" : $@ ? ('raised', text('die'), text($@), 's') : "value i$value";
}
