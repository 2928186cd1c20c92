" The list that :Boggle opens beside a board.
if exists('b:current_syntax')
  finish
endif

syntax match bogglelistPass /^✓/
syntax match bogglelistFail /^✗/
syntax match bogglelistUnknown /^?/
syntax match bogglelistHeading /^.*: \%(\d\+\|?\) pts\=$/
syntax match bogglelistRemark /  \zs\l[-a-z]\+\%( [-a-z]\+\)*\ze\%(  ★ spangram\)\=\%(  rude\)\=$/
syntax match bogglelistBonus / \@1<=bonus\ze\%(  \|$\)/
syntax match bogglelistRude /\%(  \)\@2<=rude$/
syntax match bogglelistStep /^ *\d\+ / nextgroup=bogglelistAdvance,bogglelistRefuse,bogglelistRetreat skipwhite
syntax keyword bogglelistAdvance match found contained
syntax keyword bogglelistRefuse mismatch pruned reused contained
syntax keyword bogglelistRetreat backtrack contained
syntax match bogglelistSpangram /★ spangram/
syntax match bogglelistExplanation /^    \%( *\d\+ \%(match\|found\|mismatch\|pruned\|reused\|backtrack\) \)\@!\S.*/
syntax match bogglelistClue /^    = .*/
syntax match bogglelistError /^Error: .*\|^\[[-a-z]\+\]$/

highlight default link bogglelistPass BogglePass
highlight default link bogglelistFail BoggleFail
highlight default link bogglelistUnknown BoggleUnknown
highlight default link bogglelistHeading Title
highlight default link bogglelistRemark Comment
highlight default link bogglelistBonus Special
highlight default link bogglelistRude WarningMsg
highlight default link bogglelistStep Comment
highlight default link bogglelistAdvance BogglePass
highlight default link bogglelistRefuse Comment
highlight default link bogglelistRetreat BoggleUnknown
highlight default link bogglelistSpangram BoggleSpangram
highlight default link bogglelistExplanation Comment
highlight default link bogglelistClue String
highlight default link bogglelistError BoggleFail

let b:current_syntax = 'bogglelist'
