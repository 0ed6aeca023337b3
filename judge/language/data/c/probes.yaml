like: cpp
flags: [-O0, -w, -fgnu89-inline, '-Wl,-z,muldefs']
blocks:
  types: struct union enum
  announcements: typedef _Static_assert asm
readers: '&'
unchecked: ~
rebuilds: true
runs: 1000
changes:
  - {sort: return, at: ending, to: ['return 0;', 'return $variable;']}
  - {sort: missing, at: loop_edge, to: 'printf("\n");'}
