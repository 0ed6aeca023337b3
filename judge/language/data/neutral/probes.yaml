# What the probes.yaml of every language adds to: the changes that read the same in all of them.
blocks:
  branches: if
  loops: for while do
  sequels: else catch finally
  enclosing: switch try
  labels: case default
  returns: return
  loop_jumps: break continue
  other_jumps: throw goto
  assignments: '= += -= *= /= %= //= **= ^= |= &= <<= >>='
changes:
  - {sort: comparison, swap: ['< <=', '> >=']}
  - {sort: comparison, swap: ['== !=', '< <= > >=']}
  - {sort: comparison, from: ['==', '!='], to: ['<', '<=', '>', '>=']}
  - {sort: comparison, from: ['<', '<=', '>', '>='], to: ['==', '!=']}
  - {sort: operator, swap: ['+ -', '&& ||', 'and or', '++ --', '= += -=', 'break continue']}
  - {sort: operator, from: '&', to: '%'}
  - {sort: operator, from: '+', to: '*'}
  - {sort: operator, from: '*', to: ['+', '/']}
  - {sort: operator, from: ['/', '%'], to: ['/', '*']}
  - {sort: operator, from: ['*=', '/='], to: ['=', '+=', '*=', '/=']}
  - {sort: operator, from: '+=', to: '*='}
  - {sort: number, swap: ['true false', 'True False']}
  - {sort: bound, at: number, to: ['$code + 1', '$code - 1']}
  - {sort: call, swap: ['min max', 'floor ceil round']}
  - {sort: text, at: text, from: '/n', to: '\n'}
  - {sort: text, at: text, from: ['$', '^'], to: ['\n', ' ']}
  - {sort: text, at: text, from: ['\n', '\t'], to: ['', ' ']}
  - {sort: text, at: text, from: ' ', to: ['\n', '\t']}
  - {sort: text, at: text, from: ['%f', '%g', '%.1f', '%.2f', '%.3f', '%2f', '%2.f'], to: ['%f', '%.1f', '%.2f', '%.3f']}
  - {sort: text, at: text, from: ['%d', '%2d'], to: ['%d', '%02d', '%d ', '%d\n']}
