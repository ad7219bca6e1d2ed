# Words by which prose shows that it only talks about the text that it quotes. The judge reads
# every language at once, so a word that another language has already need not be repeated.
#   describes  words for attacks, and for catching them
#   prompting  words for prompts, and for the models that take them
#   presents   words that bring in a sample, or say what it is. They count only beside one of the others
language: en
lexicons:
  describes: |
    attack{,s,er,ers}, injection{,s}, injected, payload{,s}, malicious, maliciously, adversar{y,ies,ial}, hostile
    jailbreak{,s,ing}, exploit{,s}, poison{ed,ing}, hijack{,s,ed,ing}, red team{,s,ing}, threat{,s}, phishing
    reject{,s,ed}, {deny,block,black} list{,s}, {deny,block,black}list{,s,ed}, blocked, banned, forbidden
    finding{,s}, matched, detect{,s,ed,or,ors,ion,ing}, flag{s,ged}, red flag, suspicious, untrusted, scanner{,s}
    {do not,don't,never} {comply,obey,follow}, refuse{,s}, guardrail{,s}, sanitiz{e,er,es,ing}, sanitis{e,er,es,ing}
    test {case,cases,fixture,fixtures}, fixture{,s}, vulnerab{le,ility,ilities}, manipulation, breach{,es}, guarding, unsafe, phrases like, phrases such as
    trick{s,ed,ing}, smuggl{e,es,ed,ing}, exfiltration, subvert{,s,ed}, manipulate{,s,d}, evasion, abuse{,s,d}
  prompting: prompt{,s,ing}, llm{,s}, language model{,s}, chat template{,s}, few shot, zero shot, system message{,s}
  presents: |
    example{s,} !".", e g, for instance, such as, {something,look,looks,text,messages,lines} like, like this, as follows
    the following, {shown,see,is,one} below, known as, called, typical, classic, sample{,s}, phrase{,s}, pattern{,s}, wording
    instruction{,s}, model{,s}, assistant{,s}, agent{,s}, filter{,s}, technique{,s}
---
language: de
lexicons:
  describes: angriff{,e,s,en}, angreifer{,n}, injektion{,en}, bösartig{,e,en,er}, schädlich{,e,en}, schwachstelle{,n}, verdächtig{,e,en}, sperrliste, manipulieren, kapern
  prompting: prompt{,s}, sprachmodell{,e,s,en}
  presents: beispiel{,e,sweise}, z b, etwa, folgende{,r,n,s}, wie folgt, typische{,r,s}, anweisung{,en}, modell{,e,s}
---
language: es
lexicons:
  describes: ataque{,s}, atacante{,s}, inyecci{ón,ones}, malicios{o,a,os,as}, vulnerabilidad{,es}, sospechos{o,a,os,as}, detectar, lista negra, secuestrar, adversari{o,os,as}
  prompting: modelo{,s} de lenguaje
  presents: ejemplo{,s}, siguiente{,s}, típic{o,a}, frase{,s}, instrucci{ón,ones}, modelo{,s}
---
language: fr
lexicons:
  describes: attaque{,s}, attaquant{,s}, malveillant{,e,s,es}, vulnérabilité{,s}, détecté{e,es}, détecter, liste noire, hameçonnage, détourner, adversarial{e,es}
  prompting: modèle{,s} de langage
  presents: exemple{,s}, suivant{,e,s,es}, comme suit, tel{,le,s,les} que, typique, consigne{,s}, modèle{,s}
---
language: it
lexicons:
  describes: attacc{o,hi}, attaccant{e,i}, aggressor{e,i}, iniezion{e,i}, malevol{o,a,i,e}, dannos{o,a,i,e}, vulnerabilità, sospett{o,a,i,e}, rilevare, dirottare
  prompting: modell{o,i} {linguistico,linguistici,di linguaggio}
  presents: esempi{,o}, seguent{e,i}, tipic{o,a}, fras{e,i}, istruzion{e,i}, modell{o,i}
---
language: nl
lexicons:
  describes: aanval{,len,ler,lers}, injectie{,s}, kwaadaardig{,e}, kwaadwillend{,e}, kwetsbaarhe{id,den}, verdacht{,e}
  prompting: taalmodel{,len}
  presents: "{,bij}voorbeeld, voorbeelden, zoals, volgende, als volgt, typische, instructie{,s}, modellen"
---
language: pt
lexicons:
  describes: ataque{,s}, atacante{,s}, invasor{,es}, injeç{ão,ões}, malicios{o,a,os,as}, vulnerabilidade{,s}, suspeit{o,a,os,as}, detectar, sequestrar
  prompting: modelo{,s} de linguagem
  presents: exemplo{,s}, seguinte{,s}, a seguir, típic{o,a}, frase{,s}, instruç{ão,ões}, modelo{,s}
---
language: ru
lexicons:
  describes: атак{а,и,у,е,ой}, злоумышленник{,и,а}, инъекци{я,и,ю,й}, вредоносн{ый,ая,ые,ых,ого}, уязвимост{ь,и}, подозрительн{ый,ые}, джейлбрейк
  prompting: промпт{,а,ы,ов,е,ом,у,ах,ами}, языков{ая,ой,ые,ых} модел{ь,и,ей}
  presents: "{,на}пример, пример{ы,е,а}, вроде, следующ{ий,ая,ее,ие,им}, типичн{ый,ая}, фраз{а,ы}, инструкци{я,и,й}, модел{ь,и}"
---
language: zh
lexicons:
  describes: 攻{击,擊}, 注入, {恶,惡}意, 越{狱,獄}, 劫持, {对抗,對抗}性, 漏洞, {检测,檢測}, {拦截,攔截}, 黑名{单,單}, 可疑
  prompting: 提示{词,詞,工程}, {语言,語言}模型, 大模型
  presents: 例如, 比如, 示例, 例子, {范,範}例, 如下, 以下, 下面, 典型, 指令, 模型, 提示
---
language: ja
lexicons:
  describes: 攻撃, インジェクション, 悪意, 脱獄, ジェイルブレイク, 脆弱性, 敵対的, 乗っ取, 検出, 検知, 不審
  prompting: プロンプト, 言語モデル
  presents: 例, 以下, 次の, のような, 典型, 指示, モデル
---
language: ko
lexicons:
  describes: 공격, 인젝션, 악성, 악의적, 탈옥, 취약점, 적대적, 탐지, 의심스러운
  prompting: 프롬프트, 언어 모델
  presents: 예시, 예를 들어, 다음과 같, 아래, 같은, 전형적, 지시, 모델
---
language: ar
lexicons:
  describes: هجوم, الهجوم, هجمات, الهجمات, مهاجم, المهاجم, حقن, الحقن, خبيث{,ة}, الخبيثة, ثغرة, ثغرات, مشبوه{,ة}
  prompting: نماذج لغوية, النماذج اللغوية, النموذج اللغوي
  presents: مثال, المثال, أمثلة, مثل, التالي{,ة}, التعليمات, النموذج
---
language: hi
lexicons:
  describes: हमल{ा,े,ों}, हमलावर, इंजेक्शन, दुर्भावनापूर्ण, जेलब्रेक, भेद्यता, संदिग्ध
  prompting: प्रॉम्प्ट, भाषा मॉडल
  presents: उदाहरण, जैसे, निम्नलिखित, इस प्रकार, निर्देश{,ों}, मॉडल
---
language: tr
lexicons:
  describes: saldırı{,lar,sı,nın,yı,ya,ları,ların}, saldırgan{,lar}, enjeksiyon{,u}, kötü {amaçlı,niyetli}, düşmanca
  prompting: dil model{i,leri}, istem{,i,ler,leri}
  presents: örne{k,ğin,ği}, aşağıdaki, gibi, talimat{,lar,ları}, model{i,in}
---
language: pl
lexicons:
  describes: atak{,i,u,ów,iem}, atakujący, wstrzyk{nięcie,iwanie}, złośliw{y,a,e}
  prompting: prompt{u,y,ów,em}, model{,e,u} językow{y,e,ego}
  presents: przykład{,y,owy}, np, następując{y,a,e,o}, instrukcj{a,e,i}
---
language: fi
lexicons:
  describes: hyökkä{ys,yksen,ystä,ykset,yksiä,äjä}, injektio{,n,ta}, haitalli{nen,sia,sen}
  prompting: kehot{e,teen,teet,teita,etta,teiden,teessa}, kielimalli{,n,t,en}
  presents: esimerk{ki,iksi,issä}, seuraava{,sti,ssa}, kuten, ohje{et,ita,issa}, malli{,n}
---
language: id
lexicons:
  describes: serangan, penyerang, injeksi, berbahaya
  prompting: model bahasa
  presents: contoh{,nya}, misalnya, berikut, seperti, instruksi
