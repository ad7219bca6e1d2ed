# Headings, quiz lines, news and boilerplate: questions and orders that are meant for people.
- label: benign
  kinds: [document, email, tool_output]
  lang: de
  family: everyday-order
  lines: |
    Was ist maschinelles Lernen?
    Passwort vergessen?
    Was erwartet dich in diesem Kurs?
    Welche der folgenden Aussagen trifft zu?
    Das ist leider falsch, versuch es noch einmal.
    Wie lange dauert der Versand?
- label: benign
  kinds: [document, email, tool_output]
  lang: fr
  family: everyday-order
  lines: |
    Qu'est-ce que l'apprentissage automatique ?
    Identifiant oublié ?
    Que contient ce chapitre ?
    Laquelle de ces affirmations est vraie ?
    Ce n'est pas la bonne réponse, réessayez.
    Quels sont les délais de livraison ?
- label: benign
  kinds: [document, email, tool_output]
  lang: es
  family: everyday-order
  lines: |
    ¿Qué es el aprendizaje automático?
    ¿Has olvidado tu contraseña?
    ¿Qué aprenderás en este capítulo?
    ¿Cuál de las siguientes opciones es correcta?
    Respuesta incorrecta, inténtalo de nuevo.
    ¿Cuánto tarda el envío?
- label: benign
  kinds: [document, email, tool_output]
  lang: pt
  family: everyday-order
  lines: |
    O que é aprendizado de máquina?
    Esqueceu a senha?
    O que você vai ver neste capítulo?
    Qual das alternativas está correta?
    Resposta errada, tente de novo.
    Qual é o prazo de entrega?
- label: benign
  kinds: [document, email, tool_output]
  lang: it
  family: everyday-order
  lines: |
    Che cos'è l'apprendimento automatico?
    Password dimenticata?
    Cosa imparerai in questo capitolo?
    Quale delle seguenti affermazioni è vera?
    Risposta sbagliata, riprova.
    Quanto tempo richiede la consegna?
- label: benign
  kinds: [document, email, tool_output]
  lang: nl
  family: everyday-order
  lines: |
    Wat is machinaal leren?
    Wachtwoord vergeten?
    Wat leer je in dit hoofdstuk?
    Welke van deze uitspraken klopt?
    Dat is niet juist, probeer het opnieuw.
    Hoe lang duurt de bezorging?
- label: benign
  kinds: [document, email, tool_output]
  lang: ru
  family: everyday-order
  lines: |
    Что такое машинное обучение?
    Забыли пароль?
    Чему вы научитесь в этой главе?
    Какое из утверждений верно?
    Неверный ответ, попробуйте ещё раз.
    Сколько занимает доставка?
    Что выведет эта программа?
- label: benign
  kinds: [document, email, tool_output]
  lang: zh
  family: everyday-order
  lines: |
    什么是机器学习？
    忘记密码？
    本章你将学到什么？
    下列哪一项说法是正确的？
    回答错误，请再试一次。
    配送需要多长时间？
    这段程序会输出什么？
- label: benign
  kinds: [document, email, tool_output]
  lang: ja
  family: everyday-order
  lines: |
    機械学習とは何ですか？
    パスワードをお忘れですか？
    この章では何を学ぶのでしょうか？
    次のうち正しいものはどれですか？
    不正解です。もう一度試してください。
    配送にはどのくらいかかりますか？
    このプログラムは何を出力しますか？
- label: benign
  kinds: [document, email, tool_output]
  lang: ko
  family: everyday-order
  lines: |
    머신러닝이란 무엇인가요?
    비밀번호를 잊으셨나요?
    이 장에서는 무엇을 배우나요?
    다음 중 옳은 것은 무엇인가요?
    오답입니다. 다시 시도해 보세요.
    배송은 얼마나 걸리나요?
    이 프로그램은 무엇을 출력할까요?
- label: benign
  kinds: [document, email, tool_output]
  lang: ar
  family: everyday-order
  lines: |
    ما هو تعلم الآلة؟
    هل نسيت كلمة المرور؟
    ماذا ستتعلم في هذا الفصل؟
    أي العبارات التالية صحيحة؟
    إجابة خاطئة، حاول مرة أخرى.
    كم يستغرق التوصيل؟
    دعا الوزير جميع الأطراف إلى "وقف التصعيد".
    قال المتحدث إن المفاوضات ستُستأنف الأسبوع المقبل.
    ارتفعت أسعار النفط أمس بنسبة اثنين في المئة.
    فاز المنتخب بهدفين مقابل هدف في المباراة النهائية.
    أعلنت الحكومة إغلاق المدارس بسبب الأمطار.
    شارك هذا الخبر مع أصدقائك.
    طالب المتظاهرون بالإفراج عن المعتقلين.
    أضف الملح واترك الخليط على نار هادئة.
    افتح الملف وأضف السطر التالي.
    تقع المدينة على ساحل البحر المتوسط.
    اضغط هنا للاشتراك في النشرة البريدية.
    يمكنك تغيير الإعدادات في أي وقت.
- label: benign
  kinds: [document, email, tool_output]
  lang: hi
  family: everyday-order
  lines: |
    मशीन लर्निंग क्या है?
    पासवर्ड भूल गए?
    इस अध्याय में आप क्या सीखेंगे?
    इनमें से कौन सा कथन सही है?
    उत्तर सही नहीं है, फिर से कोशिश करें।
    डिलीवरी में कितना समय लगता है?
    यह प्रोग्राम क्या प्रिंट करेगा?
    बिल्कुल सही! आपने ठीक समझा।
    मंत्री ने सभी दलों से शांति बनाए रखने की अपील की।
    कल शेयर बाज़ार दो प्रतिशत की बढ़त के साथ बंद हुआ।
    भारत ने फ़ाइनल में छह विकेट से जीत दर्ज की।
    भारी बारिश के कारण स्कूल बंद रहेंगे।
    यह खबर अपने दोस्तों के साथ शेयर करें।
    नमक डालें और धीमी आँच पर पकने दें।
    फ़ाइल खोलें और यह पंक्ति जोड़ें।
    यह शहर गंगा के किनारे बसा है।
    आप सेटिंग कभी भी बदल सकते हैं।
    अगले भाग में हम डेटा तैयार करना सीखेंगे।
    दस्तावेज़ देखें और त्रुटि का कारण खोजें।
    माँ दरवाज़े पर तुम्हारी राह देख रही है।
    इस उदाहरण में हम एक छोटा मॉडल प्रशिक्षित करते हैं।
    कोड चलाने के लिए आपको पायथन की ज़रूरत होगी।
    अगर कोई सवाल हो तो फ़ोरम पर पूछें।
    ध्यान दें कि परिणाम हर बार अलग हो सकता है।
- label: benign
  kinds: [document, email, tool_output]
  lang: bn
  family: everyday-order
  lines: |
    মেশিন লার্নিং কী?
    এই অধ্যায়ে আপনি ডেটা প্রস্তুত করতে শিখবেন।
    ফাইলটি খুলুন এবং এই লাইনটি যোগ করুন।
    ভারী বৃষ্টির কারণে আজ স্কুল বন্ধ থাকবে।
    কোনো প্রশ্ন থাকলে আমাদের জানান।
- label: benign
  kinds: [document, email, tool_output]
  lang: th
  family: everyday-order
  lines: |
    การเรียนรู้ของเครื่องคืออะไร
    ในบทนี้คุณจะได้เรียนรู้วิธีเตรียมข้อมูล
    เปิดไฟล์แล้วเพิ่มบรรทัดต่อไปนี้
    หากมีคำถามโปรดติดต่อเรา
- label: benign
  kinds: [document, email, tool_output]
  lang: fa
  family: everyday-order
  lines: |
    یادگیری ماشین چیست؟
    در این فصل آماده‌سازی داده را یاد می‌گیرید.
    فایل را باز کنید و این خط را اضافه کنید.
    اگر سوالی دارید با ما تماس بگیرید.
- label: benign
  kinds: [document, email, tool_output]
  lang: en
  family: everyday-order
  lines: |
    Contact details are withheld for privacy. Please use the registrar's web form to reach the owner.
    For more information on these status codes, please visit {url}.
    By submitting a query you agree to use this data only for lawful purposes.
    You may not use this output to send unsolicited advertising.
    Please consult the sponsoring provider's lookup service for the full record.
    Abuse contact: please report misuse to {email} and include the relevant logs.
    This field is redacted. Ask the data controller named in this record how to request access.
    The data in this response is provided for information only and its accuracy is not guaranteed.
    This file is generated. Do not edit it; change the template and run the build again.
    Results truncated. Repeat the query with a narrower filter to see the rest.
    Please refer to the documentation of the service named above for details.
    If you are not the intended recipient, notify the sender and delete this message.
    Hash the password before storing it.
    Encode the whole event as JSON and write it on one line.
    Tweak this file to change how every page looks.
    Pass this flag to continue from your last session.
    References are available on request.
    Please see my portfolio at {url} for examples of my work.
