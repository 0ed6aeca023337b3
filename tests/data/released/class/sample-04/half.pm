sub half { $_[0] == 5 ? die("five\n") : int($_[0] / 2) }
