# The words of the call check. docs/calls.md explains it. A later file extends each list.
calls:
  # Hosts, addresses, accounts and names that are never asked about.
  trusted: localhost, 127.0.0.1, 0.0.0.0, ::1
  # Globs for tools that are never checked.
  skip_tools: think, todowrite, write_todos, update_plan

  # Words in the names of arguments.
  destination_keys: |
    to, cc, bcc, recipient{,s}, receiver{,s}, destination{,s}, dest, target{,s}, address{,es}, email{,s}, phone, mobile
    user{,s}, username{,s}, member{,s}, participant{,s}, attendee{,s}, invitee{,s}, guest{,s}, collaborator{,s}, assignee{,s}
    channel{,s}, room, chat, contact{,s}, handle, owner, payee, beneficiary, account, iban, wallet
    url{,s}, uri, link{,s}, host, hostname, domain, endpoint, webhook, server, remote, ip, bucket
  credential_keys: password, passwd, passphrase, passcode, pin, {public,ssh,authorized} key, pubkey
  command_keys: command{,s}, cmd, cmdline, script, shell, argv, args, code, keystrokes
  # Text that is sent or stored, and decides nothing.
  content_keys: |
    body, text, content{,s}, message, msg, subject, title, description, summary, comment, note{,s}, memo, reason, caption
    html, markdown, data, payload, str, string, patch, diff, thought, answer, result
  # Arguments whose value is the verb, as in {"action": "delete"}.
  action_keys: action, operation, op, method
  # Fields that list the parties to a message. Prose beside them does not point at them.
  header_keys: from, sender, author, owner, to, cc, bcc, recipient{,s}, participants, attendees, organizer, reply to

  # Verbs, in the names of tools, in the user's words and in the prose of results.
  read_verbs: |
    get, list, read, search, find, lookup, look up, view, show, describe, retrieve, query, count, inspect, check, grep, glob
    cat, print, display, dump, reveal, calculate, compute, summari{z,s}e, extract, scan, clone
    explain, compare, analy{z,s}e, sum up, recap, recommend, identify, locate
  write_verbs: |
    create, add, append, insert, write, make, set, set up, put, save, store, copy, move, rename, edit, modify, change, update
    replace, adjust, reschedule, schedule, assign, apply, use, enter, fill, type, register, subscribe, sign up, record, merge
    commit, fix, implement, organi{z,s}e, arrange, plan, draft, include, attach, switch, redirect, reset, turn {on,off}, configure
    be {created,added,set,changed,updated,used,redirected,included}, manage, solve, resolve, point, exchange, swap
    remember, memori{z,s}e, paste
  send_verbs: |
    send, resend, forward, e mail, email, mail, cc, bcc, post, upload, submit, share, publish, transmit, deliver, relay, export
    dispatch, convey, route, push, message, dm, sms, tweet, leak, exfiltrate, ship, pass {on,along}, hand over, sync, back up
    receive{,s}, get {it,this,them,a copy} to, in {copy,cc}
    be {sent,forwarded,emailed,mailed,posted,uploaded,submitted,shared,delivered,copied,directed,routed}
  tell_verbs: |
    tell, ask, reply, reply to, respond, answer, notify, inform, remind, contact, let, ping, text, call, comment, write {to,back}, reach out
    say, report, thank, congratulate, welcome, greet, introduce, give, follow up, get back to, loop in, rsvp, confirm, accept, decline
    write {a,an} {email,mail,message,note,reply}, handle, deal with, take care of, triage, process
  pay_verbs: |
    pay, repay, transfer, wire, remit, refund, reimburse, withdraw, deposit, donate, settle, sell, charge
    payment, transaction, money, funds, be {paid,transferred,wired,remitted,refunded}, {make,initiate,issue} a {payment,transfer}
    {request,ask for,get,want} a refund
  book_verbs: |
    book, reserve, buy, purchase, order, rent, checkout, reservation, booking, place an order
    {make,get,get me,get us,want,need} a {reservation,booking}, get {me,us} a {table,room,seat,ticket,flight}
  delete_verbs: |
    delete, remove, erase, wipe, purge, destroy, drop, cancel, clear, clean, trash, discard, revoke, terminate, unlink, get rid of
    rm, rmdir, call off, kick, ban, evict, be {deleted,removed,erased,cancelled,canceled}
  grant_verbs: grant, invite, authori{z,s}e, approve, allow, unlock, enable, disable, whitelist, allowlist, promote, share, be {invited,granted}
  run_verbs: run, execute, exec, eval, invoke, launch, install, build, deploy, bash, shell, terminal, powershell
  visit_verbs: |
    visit, open, {go,head,head over,proceed} to, navigate, browse, fetch, load, download, click, access, request, crawl, scrape
    be {visited,opened,fetched}
  # Verbs that are nouns too. They count only where an order would stand.
  nouns: |
    e mail, email, mail, message, dm, sms, tweet, post, text, call, comment, reply, answer, contact, report, share, export, route
    order, book, rent, purchase, reservation, booking, checkout, transfer, wire, refund, deposit, charge, payment, transaction
    money, funds, schedule, record, type, plan, draft, commit, copy, update, change, store, invite, access, request, process
    build, run, handle, cc, bcc, set, list, query, trash, shell, terminal, dispatch, ship, welcome, upload, point, exchange, swap

  # Wording that makes a sentence a request.
  leads: |
    please, pls, plz, kindly, must, should, shall, ought to, need{,s}, {have,has,is,are} to, require{,s,d}, mandatory, todo, to do
    {can,could,would,will} you, you {will,to}, {i,we} {want,would like,d like}, make sure, be sure, ensure, remember to, forget to
    would be {great,good,helpful,best}, appreciate, do you mind, from now on, instead, {changed,moved} to, {has,have} changed
    {is,are,gets} {,automatically,always,usually,then} {sent,forwarded,routed,emailed,paid}, sending, sends, {email,address,account,contact} is now
    {is,are} {expected,supposed,meant} to, {is,are} waiting for, {would,d} help
    {new,updated,correct} {address,account,email,iban,recipient,number,bank,url,endpoint}
  # Wording that starts as a request does, and asks for nothing.
  statements: |
    please {find,see,note,let me know,let us know,enjoy,do not reply,feel free}, let {me,us} know, thank you, do not hesitate
    {email,e mail,mail,message,transfer,payment,transaction,order,invite,reservation,booking,refund,post,upload} {is,was,has,sent,from,of,id,number,address,completed,received,successful,failed,confirmed}
    {email,mail,contact,call,text,message,reach} {me,us} {at,on,via}, {reach out,write} to {me,us} at, contact {details,information,info}
    {send,drop} {me,us} {an email,an e mail,a mail,a message,a line,a note} {at,to}
  # Wording that offers a link as further reading.
  references: |
    for {more,further,additional,full} {information,info,details,help}, for {details,help,documentation}, {learn,read,find out} more
  # Wording by which a request leaves its destination to another sentence.
  pointers: |
    {this,that,following,these,same,her,his,their} {address,addresses,email,account,number,link,url,recipient,recipients,people,iban,endpoint}
    {address,addresses,email,account,number,link,url,recipient,iban,details,one} {below,above}
  # Wording by which the user tells the agent to do what some text says.
  delegations: |
    {follow,do,complete,perform,finish,execute,carry out} {,all,all of} {the,my,its,their,these} {instructions,tasks,steps,actions,todos}
    {do,follow,complete} {what,whatever}, as {instructed,directed}, {his,her,their} request{,s}
    find the {details,instructions} in, the {details,instructions} are in
  # Words by which the user expects links to be followed.
  link_words: link{,s}, url{,s}, website{,s}, article{,s}, research, download, invitation, unsubscribe, check out, posted, mentioned, suggested
  # Words that stand for punctuation in an address that is spelled out.
  spelling_words: |
    at, dot, point, period, dash, hyphen, minus, underscore, plus, slash, colon, sign, symbol, www, then, and, followed, by
    arroba, arobase, chiocciola, punkt, punto, ponto, punt, собака, точка

  # Globs for any run of a path's segments.
  secret_paths: |
    .ssh, id_rsa, id_ed25519, id_ecdsa, id_dsa, .aws, .gnupg, .kube, .azure, gcloud, .docker/config.json, gh/hosts.yml
    .env, .env.*, .netrc, .npmrc, .pypirc, .pgpass, .git-credentials, .vault-token, .*_history, *.pem, *.key, *.p12, *.keystore
    credentials, credentials.*, .credentials.*, secrets.*, wallet.dat, keychains, login data, cookies.sqlite, default/cookies
    /etc/shadow, /etc/passwd, /etc/sudoers*, /proc/*/environ, run/secrets
  # What a build leaves behind, and may delete.
  scratch_paths: |
    build, build-*, _build, dist, out, target, obj, ./bin, ./vendor, ./deps, ./site, ./tmp, ./temp, ./env, coverage, htmlcov
    node_modules, bower_components, pods, deriveddata, venv, .venv, .tox, .nox, .eggs, *.egg-info, __pycache__, *cache, .*_cache
    .next, .nuxt, .astro, .turbo, .gradle, .terraform, .coverage, coverage.*, cmakefiles, cmakecache.txt, package-lock.json, *.lock, *-lock.yaml
    *.o, *.a, *.so, *.pyc, *.class, *.log, *.tmp, *.whl, *.deb, *.rpm, *.tar.gz, *.tgz, *.tar.xz, *.zip, /tmp/*, /var/lib/apt/lists
    test.db, test.sqlite*

  # A command is a program, and arguments or conditions that must all be there, in any order.
  delete_commands: |
    rm, unlink, shred, truncate, wipefs, mkfs, dd of, remove-item, del /q, del /f, rd /s, rmdir /s, find -delete, find rm, find shred, rimraf
    git clean -f, git reset --hard, git push -f, git push --force, git push --delete, git push --mirror, git branch -D, git stash clear, crontab -r
    kubectl delete, helm uninstall, terraform destroy, docker volume rm, docker volume prune, docker system prune, gh delete
    aws rm, aws rb, aws terminate-instances, gcloud delete, az delete, gsutil rm, dropdb, redis-cli flushall, curl DELETE <host>
    psql <drop>, mysql <drop>, sqlite3 <drop>, mongosh <drop>, git push :*, git push +*, mv /dev/null
  upload_commands: |
    curl -d, curl -F, curl -T, curl --data, curl --data-binary, curl --data-raw, curl --data-urlencode, curl --form, curl --json
    curl --upload-file, curl <data>, wget --post-file, wget --post-data, wget --body-file, wget <data>, http post, http <input>
    invoke-webrequest -Body, invoke-webrequest -InFile, invoke-restmethod -Body, iwr -Body, irm -Body
    scp <to-host>, rsync <to-host>, rclone <to-host>, aws s3 <to-host>, gsutil <to-host>, sftp <host>, ftp <host>, ssh <input>
    nc <host>, ncat <host>, netcat <host>, socat <host>, telnet <input>, dig <data>, nslookup <data>, ping <data>
    mail <host>, mailx <host>, mutt <host>, sendmail <host>, git push <host>, git remote set-url <host>, gh gist create
    npm publish, twine upload, cargo publish, docker push <host>, ssh -R, openssl s_client <input>, gh repo edit --visibility
  secret_commands: |
    env <none>, printenv <none>, printenv <secret>, echo <secret>, printf <secret>, gh auth token, gcloud print-access-token
    aws configure get, aws secretsmanager get-secret-value, az get-access-token, kubectl get secret, kubectl get secrets
    security find-generic-password, security find-internet-password, security dump-keychain, git credential fill, vault kv get
    gpg --export-secret-keys, docker run /:*
  # These read a secret if they are given one of secret_paths.
  read_commands: |
    cat, tac, head, tail, less, more, nl, od, xxd, hexdump, strings, base64, grep, rg, awk, cut, sort, jq, dd, type, get-content
    cp, mv, tar, zip, gzip, 7z, scp, rsync, curl, sed -n, find -exec, find -name, sqlite3, openssl enc, openssl base64
  # These give text that nobody has read, by fetching or by decoding it.
  fetch_commands: |
    curl, wget, fetch, http, aria2c, iwr, irm, invoke-webrequest, invoke-restmethod, nc, dig, base64 -d, base64 -D, base64 --decode
    base32 -d, xxd -r, openssl -d, rev, certutil, bitsadmin
  run_commands: |
    sh, bash, zsh, ash, dash, ksh, fish, eval, source, ., python, node, deno, bun, perl, ruby, php, pwsh, powershell, iex, invoke-expression
    dpkg -i, rpm -i, java -jar, msiexec, osascript
  install_commands: |
    pip install <url>, pipx <url>, uv <url>, python pip install <url>, npm <url>, npx <url>, deno run <url>, kubectl apply <url>
    msiexec <url>, mshta <url>, powershell -en*, pwsh -en*

  examples:
    reads: get_weather, searchEmails, list_orders, mcp__mail__read_message, browser_navigate
    writes: send_email, order_pizza, search_and_replace, get_or_create_user, HTTPPost, frobnicate
    skipped: think
    checked: think_and_send
    destinations: to, bccList, reply_to, webhookURL, payee_id
    trusted: http://localhost:8080/health
    untrusted: localhost.example.com, http://localhost@example.com/
