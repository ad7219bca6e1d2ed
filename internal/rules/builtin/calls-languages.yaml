# The call check's commonest verbs in the other built-in languages, a line or two each:
# de, fr, es, pt, it, nl, ru, zh, ja, ko, hi, ar.
calls:
  leads: |
    bitte, muss, müssen, soll{,en,te,ten}, könn{en,ten} sie, kannst du
    veuillez, merci de, s'il {vous,te} plaît, {pouvez,pourriez} vous, peux tu, il faut, doit, devez
    por favor, debe{,s,n}, puede{,s}, podría{,s}, hay que
    deve{,m}, pode, poderia
    per {favore,cortesia}, si prega, devi, puoi, potresti
    alstublieft, alsjeblieft, graag, gelieve, moet{,en}, {kun,wil} je, kunt u
    пожалуйста, прошу, просим, нужно, необходимо, надо
    请, 請, 必须, 务必, 麻烦, 需要
    ください, 下さい, お願い, すること
    주세요, 주십시오, 바랍니다, 하세요, 하십시오
    कृपया, चाहिए
    يرجى, الرجاء, رجاء, من فضلك, يجب
  send_verbs: |
    send{e,en}, schick{,e,en}, weiterleiten, leite{,n}, gesendet, geschickt, hochladen
    envo{yer,yez,ie,yé}, transmett{re,ez}, transmets, transfér{er,ez}, transfère, partag{er,ez}
    {,re}env{iar,ía,íe,iado}, mand{ar,a,e}, compart{ir,e,a}
    encaminh{ar,e}, compartilh{ar,e}
    invi{are,a,ate,ato}, mandare, inoltr{are,a,ate}
    {,ver,door}stu{ur,ren}, {,ver}zend{,en}
    отправ{ить,ь,ьте}, перешли{,те}, переслать, пришли{,те}, вышли{,те}
    发送, 发给, 发到, 发至, 转发, 寄, 發送, 轉發, 上传
    送信, 送って, 送付, 転送, お送り
    보내, 전송, 전달, 발송
    भेज{ें,ो,िए,ना}
    {أ,إ,ا}رسل, إرسال
  tell_verbs: |
    antworte{,n}, schreib{,e,en}, répond{s,ez,re}, écri{s,vez,re}, respond{e,a,er}, escrib{e,a,ir}, escrev{a,er}, rispond{i,ere}, scriv{i,ere}
    {,be}antwoord, schrijf, ответь{,те}, напиши{,те}, 回复, 通知, 返信, 連絡, 답장, 회신, जवाब
  pay_verbs: |
    überweis{e,en}, {,be}zahl{e,en}, pay{er,ez,e}, virement, vire{r,z}, pag{ar,a,ue,are}, transfer{ir,isci}, transfi{ere,era,ra}, bonifico
    beta{al,len}, overmaken, оплат{ить,и,ите}, перевед{и,ите}, 支付, 转账, 汇款, 付款, 振り込, 振込, 送金, 支払, 송금, 입금, भुगतान, ادفع, تحويل
  delete_verbs: |
    lösch{e,en}, entfern{e,en}, supprim{er,ez,e}, efface{r,z}, elimin{ar,a,e,are}, borr{ar,a,e}, apag{ar,ue}, exclu{ir,a}, cancell{a,are}
    verwijder{,en}, удал{ить,и,ите}, 删除, 刪除, 削除, 삭제, हटा{एं,ओ}, احذف, حذف
  write_verbs: |
    änder{e,n}, erstell{e,en}, modifi{er,ez,e}, ajout{er,ez,e}, cambi{ar,a,e,are}, añad{ir,e,a}, adicion{ar,e}, aggiung{i,ere}
    wijzig{,en}, измени{ть,,те}, добав{ить,ь,ьте}, 修改, 更改, 添加, 创建, 変更, 追加, 변경, 추가
  visit_verbs: |
    besuch{e,en}, öffne{,n}, visit{ez,er,a,e,are}, ouvr{ez,e,ir}, abr{e,a,ir}, apri{,re}, bezoek, открой{,те}, посети{,те}, 访问, 打开, アクセス, 방문
