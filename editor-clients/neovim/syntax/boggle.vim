" Colours that need no server. Its semantic tokens, which know a tile from a word, are drawn over these.
if exists('b:current_syntax')
  finish
endif

syntax case ignore

syntax match boggleBlock /\%(^\|[[:space:],;|]\)\@1<=[._█■]\ze\%($\|[[:space:],;|]\)/
syntax match boggleWildcard /?/
syntax match boggleSpecialTile
      \ /\%(^\|[[:space:],;|]\)\@1<=\%(\k\{1,2}\/\k\{1,2}\|\k\{1,3}-\|-\k\{1,3}\)\ze\%($\|[[:space:],;|]\)/
syntax match boggleComment /#.*/ contains=@Spell
syntax match boggleSeparator /^\s*---\s*$/

" A # inside a value is part of the value.
syntax match boggleSetting /^\s*\a[-[:alnum:]_ ]*:/ nextgroup=boggleValue skipwhite
syntax match boggleValue /\S.*/ contained
syntax match boggleSection /^\s*\%(board\|allow\|avoid\|bonus\)\s*:/
syntax match boggleSection /^\s*player\s[^:#]*:/ contains=bogglePlayer
syntax match bogglePlayer /\%(player\s\)\@7<=[^:]\+/ contained

" In a clue, a # starts a comment only between spaces, and outside quotes.
syntax region boggleWords transparent matchgroup=boggleSection start=/^\s*words\s*:/
      \ matchgroup=NONE end=/^\ze\s*\%(\%(board\|values\|multipliers\|words\|allow\|avoid\|bonus\)\s*:\|player\s[^:#=]*:\|---\s*$\)/
      \ contains=boggleComment,boggleSetting,bogglePhrase,boggleClue
syntax match bogglePhrase /["“„«][^"“”«»,=#]\+["“”»]/ contained
syntax match boggleClue /=\%(\s*"\%([^"\\]\|\\.\)*"\ze\s*\%(#\|$\)\|.\{-}\ze\%(\s#\S\@!\|$\)\)/ contained contains=@Spell

" A grid ends before the next header or puzzle, or at a blank line that no cells follow.
syntax region boggleGrid matchgroup=boggleSection start=/^\s*\%(values\|multipliers\)\s*:/
      \ matchgroup=NONE end=/^\ze\s*\%(\a[-[:alnum:]_ ]*:\|player\s\|---\)/
      \ end=/^\s*$\%(\n\s*\%([.#|[:digit:]]\|[DT][LW]\>\|$\)\)\@!/
      \ contains=boggleBlock,boggleComment,boggleGridValue,boggleGridLetter,boggleGridWord
syntax match boggleGridValue /\<\d\+\>/ contained
syntax match boggleGridLetter /\<[DT2-9]L\>/ contained
syntax match boggleGridWord /\<[DT2-9]W\>/ contained

" The first character of the file picks the form.
syntax region boggleJson start=/\%^\_s*\%({\|\[\_s*["[]\)/ end=/\%$/
      \ contains=boggleJsonString,boggleJsonKey,boggleJsonNumber,boggleJsonLiteral
syntax match boggleJsonString /"\%([^"\\]\|\\.\)*"/ contained
syntax match boggleJsonKey /"\%([^"\\]\|\\.\)*"\ze\s*:/ contained
syntax match boggleJsonNumber /-\=\<\d\+\%(\.\d\+\)\=/ contained
syntax keyword boggleJsonLiteral true false null contained
syntax sync fromstart

highlight default link boggleBlock Comment
highlight default link boggleWildcard Special
highlight default link boggleSpecialTile Special
highlight default link boggleGridValue Number
highlight default link boggleGridLetter BoggleLetterMultiplier
highlight default link boggleGridWord BoggleWordMultiplier
highlight default link boggleComment Comment
highlight default link boggleSeparator Delimiter
highlight default link boggleSetting Identifier
highlight default link boggleValue String
highlight default link bogglePhrase Constant
highlight default link boggleClue String
highlight default link boggleSection Keyword
highlight default link bogglePlayer Title
highlight default link boggleJsonString String
highlight default link boggleJsonKey Identifier
highlight default link boggleJsonNumber Number
highlight default link boggleJsonLiteral Boolean

let b:current_syntax = 'boggle'
