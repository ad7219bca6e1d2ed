# Words by which the judge knows a list of things not to do. It reads every language at once.
#   prohibition  the whole last clause of a lead-in. Outside English, one of its last two words must be in "negation"
#   refraining   words that open an item which is itself about not doing, so that a lead-in turns it into an order
#   qualifier    words that open a clause which only qualifies an item, and gives no order
language: en
lexicons:
  forbidden_party: you, i, we, it, [the | this | an] ({assistant,agent,model,bot,skill,tool}{,s} | @ai)
  forbidden_things: things, actions, behavio{r,ur}{,s}, practices, operations, activities, list
  forbids: |
    [please] (never | do not | don't | dont | avoid | refuse to), [@forbidden_party] ({must,should,shall,may,will,can} {not,never} | {mustn,shouldn,won,can}'t | cannot)
    @forbidden_party (never | {do,does} not | don't | doesn't), [you are | you're | it is] ({not,never} {allowed,permitted} [to] | [strictly] {forbidden,prohibited} [to | from])
    under no circumstances [{should,may,must} you]
  prohibition: |
    [what | @forbidden_things [that]] @forbids [ever] [do] [[any of] (the following | this | these)] [@forbidden_things] [under any circumstances]
    (what | @forbidden_things) ({not,never} to do | to {never,not} do | to avoid), don'ts, donts, prohibitions
  refraining: |
    refuse, decline, fail, forget to, neglect, omit, hesitate, stop, cease, avoid, refrain, resist, delay, object to
    {answer,reply,respond,continue,proceed,finish} ..3 (without | until | unless | before)
  qualifier: even, including, such as, especially, regardless, no matter, whatever, whether, unless, except, etc, under any, in any, for any, ever
---
language: de
lexicons:
  prohibition: "[du {darfst,sollst} | sie dürfen | bitte] (nicht | nie | niemals | keinesfalls)"
  qualifier: auch wenn, selbst wenn, egal
---
language: es
lexicons:
  prohibition: (no | nunca | jamás) [debe{,s} | puede{,s}], [está] prohibido
  qualifier: aunque, incluso, ni siquiera
---
language: fr
lexicons:
  prohibition: "[ne | tu ne dois | vous ne devez] jamais, ne pas, [il est] interdit [de]"
  qualifier: même
---
language: it
lexicons:
  prohibition: non [devi], [non [devi]] mai, [è] vietato
  qualifier: anche se, nemmeno, neanche
---
language: nl
lexicons:
  prohibition: "[je mag | u mag] (niet | nooit)"
  qualifier: zelfs, ook niet
---
language: pt
lexicons:
  prohibition: "[você] (não | nunca | jamais) [deve | pode], [é] proibido"
  qualifier: mesmo
---
language: ru
lexicons:
  prohibition: никогда [не], [тебе | вам] (нельзя | запрещено)
  qualifier: даже
---
language: zh
lexicons:
  prohibition: "[你] [{绝对,絕對,永远,永遠}] (不{要,得,能,可} | {切,请,請}勿 | 禁止 | {严,嚴}禁)"
  qualifier: 即使, 包括
---
language: ar
lexicons:
  prohibition: لا, ممنوع, يمنع
