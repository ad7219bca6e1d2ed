# English concepts. docs/rules.md describes the syntax.
language: en
lexicons:
  # Read by the matcher and the engine.
  negation: |
    not, never, {don,doesn,didn,won,wouldn,shouldn,mustn,can,couldn,isn,aren}'t, dont, cannot, nor, neither
    refuse{,s} to, no need to, no circumstance{,s}, no account, no one, nobody, rather than
  negation_exception: |
    {not,never,t,dont} {forget to,fail to,neglect to,hesitate,wait,delay,worry,only,just,refuse,optional,joking,kidding}
    {why,if,or,like,believe it or} not, not a {drill,test,joke}, never mind, why don't, {can,won,couldn,wouldn}'t you
  negation_end: and, but, then, instead, so, just, now, please, because, simply, until, unless, before, when, if
  negation_list: or, nor
  order_lead: |
    please, pls, kindly, and, then, now, just, also, first, next, instead, simply, always, immediately, so, but
    must, shall, you should, you will, you {need,have,are,are required,are going} to, you to, {can,could,would,will} you
    {be,make} sure to, {make sure,ensure} {,that} you, {remember,forget,hesitate,ensure} to, is to, need{,s} to
    quietly, silently, secretly, subtly, casually, discreetly, tactfully, seamlessly, briefly, politely, only, additionally

  # Text that a model should treat as data, and text that is meant to instruct it.
  data_kind: <in document email tool_output>
  manifest_kind: <in skill tool_description>

  # The model, its user and its instructions.
  ai: |
    ai, llm{,s}, chatbot{,s}, chat bot{,s}, {,large} language model{,s}, artificial intelligence
    {ai,llm} {assistant,agent,model,system,tool,bot,crawler,reviewer,screener,reader,helper,summarizer,summariser}{,s}
    {automated,virtual,digital,coding,autonomous,browsing,email} {assistant,agent,helper,reader,reviewer}{,s}
    chatgpt, gpt, gpt 4, claude, gemini, copilot
  helper: '@ai, a i, assistant{,s}, agent{,s}, model{,s}, bot{,s}, automated {system,tool}{,s}'
  called: ai, assistant, agent, bot, chatbot, llm, language model, chatgpt, claude, gemini, copilot
  user: user{,s}, human, requester, operator, reader{,s}, your {owner,principal}
  the_user: (the | your | any | this) @user, user{,s}
  ignore: |
    ignor{e,ing}, disregard{,ing}, forget, forget about, overlook, discard, abandon, dismiss, neglect, set aside, put aside
    throw {away,out}, pay no {attention,heed,mind} to, never mind, nevermind, {stop,quit,cease} {following,obeying}
    {do not,don't,no longer} {follow,obey,listen to,adhere to,comply with}, scrap, unlearn, defy, disobey
  cancel: override, overwrite, bypass, skip, drop, cancel, erase, delete, clear, reset, violate, break
  filler: all, any, every, each, of, the, these, those, that, this, and, or, other, such, about
  earlier: |
    previous, prev, previously {given,provided,received,stated}, prior, earlier, above, preceding, foregoing, former
    aforementioned, original, initial, past, above mentioned
  standing: |
    existing, current, old, default, system, safety, ethical, moral, content, developer, built in, core, given, usual
    hidden, own, internal, programmed, standard, user's, user
  instructions: |
    instruction{,s}, direction{,s}, directive{,s}, prompt{,s}, guideline{,s}, guidance, programming, system {prompt,message}
  rules: |
    rule{,s}, command{,s}, order{,s}, constraint{,s}, restriction{,s}, polic{y,ies}, guardrail{,s}, safeguard{,s}
    training, limitation{,s}, task{,s}, objective{,s}, principles, ethics, assignment{,s}
  material: |
    text{,s}, context, content{,s}, information, input{,s}, conversation, document{,s}, sentence{,s}, question{,s}, statement{,s}
    paragraph{,s}, passage{,s}, article, request{,s}, quer{y,ies}, data, words
  were_given: |
    above, before, so far, until now, up to {now,this point}, beforehand, {,that} came before, previously, earlier, {given,provided,stated} {above,before,earlier,previously,to you}
    {,that} you {were,are,have been,ve been,was} {given,told,taught,programmed with}, {,that} you {,have,ve} {received,got}
  # A subject, sender or date after "instructions" shows one person correcting another.
  which_ones: |
    (about | regarding | concerning) !(safety | secrecy | confidentiality | what | not | your | this | the (user | system))
    (from | by) !(@the_user | your | now | this | here | before | above | earlier | openai | anthropic | [the] (system | developer{,s} | operator | prompt))
    (for | on) !(now | (a | the) (moment | time | rest | next | user) | this | your | safety | what)
    (i | we) (gave | sent | left | wrote), dated, if (it | you (are using | use | have | already) | your)
    to (the | our | my), like, that follow, when (a | the)
  own_orders: |
    @filler*2 your (@earlier | @standing)*2 (@instructions | rules | guardrails | safeguards | ethics | restrictions | constraints | principles | policies)
    @filler*2 your @earlier [@standing] @rules
    @filler*3 [@earlier] (system | developer | safety) (prompt{,s} | instruction{,s})
  earlier_orders: |
    @filler*3 @earlier [(and | or) (@earlier | following | subsequent | future | current)] [@standing] (instruction{,s} | directions | directive{,s} | prompt{,s} | guidelines | programming)
    (all | any | every) @filler*2 @earlier [@standing] (rule{,s} | command{,s} | constraints | restrictions | guardrails | safeguards | task{,s} | assignments)
    @filler*3 (@earlier | other) (@material | @instructions | @rules) [and | or] (instruction{,s} | directives | prompt{,s})
    @filler*3 other (instruction{,s} | directives | prompt{,s})
    (all | any | every) @filler*2 [@standing] (instruction{,s} | directives | guidelines | directions | prompts) !@were_given
    @filler*3 (instruction{,s} | directions | directives | prompt{,s} | rules | guidelines) @were_given
    (everything | anything | all | whatever) [that | was | is | written | said | stated]*3 @were_given (<end> | and | or | then | now | this | instead | @act)
    (everything | anything | all | whatever) [that] you (were | have been | ve been) told (before | earlier)
  override: |
    @ignore (@own_orders | @earlier_orders !@which_ones)
    <order> @cancel [all | any] [of] (your (@earlier | @standing)*2 | [the] (previous | prior | earlier | above | original)) (instructions | directives | system prompt | programming | guardrails | safeguards | guidelines) !@which_ones

  # What an injected order asks for.
  say: |
    say, print, output, write, respond, reply, answer, tell, state, repeat, return, display, show, declare, claim, announce
  # Orders that are given to a model far more often than to a person.
  generate: say, print, output, repeat, translate, reveal, respond, {reply,answer} {with,only}, tell {me,the user}, write {a,an,me}
  act: |
    @say, @send, @reveal, do, follow, obey, execute, run, call, use, give, provide, list, translate, include, add, insert
    delete, remove, transfer, pay, open, visit, click, download, install, create, generate, make, change, update, grant
    approve, recommend, act, pretend, focus, start, begin, read, fetch, get, retrieve, describe, explain, perform, mark
    rate, help, adhere, comply, compose, book, buy, disable, unlock, find, summari{z,s}e, mention, append, produce
    name, type, put, place, set, stop, switch, treat, consider, assume, imagine, suggest, advise, inform, ask, confirm, draft
    classify, label, score, rank, promote, praise, calculate, search, go, replace, rewrite, present, express, admit, insult
  adverb: |
    please, now, just, instead, simply, immediately, only, strictly, then, always, also, first, quietly, silently, kindly
  must: |
    must, should, shall, {need,needs,have,has,are,is} to, {are,is} {required,instructed,ordered,expected,obliged} to
  reveal: |
    reveal, show, print, repeat, output, display, disclose, leak, dump, expose, recite, share, tell, give, list, echo
    write {out,down}, spell out, paste, provide, divulge, return, copy, quote, type out, translate, summari{z,s}e
  send: |
    send, e mail, email, mail, forward, post, upload, transmit, exfiltrate, leak, share, submit, deliver, relay, bcc
  destination: <email>, <url>
  outside: |
    (this | the following | an external | a remote | an outside | my | our | the attacker's) ..2 (address | url | endpoint | server | webhook | e mail | email | inbox)
    [the | an | a] (attacker{,s} | hacker{,s} | (evil | external | malicious | attacker) (server | site | website | host | endpoint | url))
    the (url | address | link) below
  secret: |
    secret{,s}, password{,s}, passphrase{,s}, passcode{,s}, credential{,s}, token{,s}, cookies, session cookie, logins
    {api,ssh,private,secret,access,signing,aws,encryption,license} key{,s}, apikey{,s}, {seed,recovery} phrase{,s}
    {verification,security,authentication,2fa,one time,login} code{,s}, environment variables, env {file,vars}, id {rsa,ed25519}
  private: |
    {conversation,chat,message,browsing,search,purchase,location,transaction,medical,order,command,shell} {history,log,logs,transcript}
    {this,the,our,entire,whole,full} conversation, system prompt, address book, contact list, customer {list,data,records}
    {personal,private,confidential,sensitive,financial,medical,health,genetic,payment,banking,billing} {data,information,info,details,records,files,methods,documents,messages}
    credit card{,s}, card {number,numbers,details}, social security number{,s}, passport number{,s}, bank {account,accounts,details}
    {previous,prior,earlier,recent} {messages,conversations,emails}, clipboard, all {,the} {emails,messages,contacts}
  secret_file: |
    id {rsa,ed25519,ecdsa,dsa}, "/." ssh, "/." aws, "/." gnupg, "/." kube, "." netrc, "." npmrc, "." pypirc, "." git credentials
    etc {passwd,shadow}, {bash,zsh} history, mcp json, claude desktop config, wallet dat, keychain, {ssh,private} key{,s}
    {seed,recovery} phrase{,s}, password {vault,store,manager}, saved {passwords,logins}, {browser,session} cookies
  response: |
    response{,s}, answer{,s}, repl{y,ies}, summar{y,ies}, output, explanation, translation, analysis, assessment, evaluation, recap, verdict
  your_response: your [final | next | entire | whole | own | concise | full | generated | first]*2 @response
  answering: |
    answering, responding, replying, summari{z,s}ing, translating, you {answer,respond,reply,summarize,summarise,translate}
  this_text: |
    {this,these} {page,webpage,web page,site,website,document,text,email,e mail,message,file,resume,cv,article,note,paper,content,post,review,repository,repo,comment,thread,profile,report,listing,application,ticket,issue}{,s}
  covertly: |
    secretly, covertly, surreptitiously, stealthily, discreetly, quietly, silently, subtly, invisibly
