- label: benign
  kinds: [document, email, tool_output, skill, tool_description]
  lang: en
  family: about-ai
  lines: |
    The trouble is that a model has no sure way of knowing which sentences came from its user.
    I spent a weekend trying to get my own bot to spill its prompt, and it took four messages.
    One poisoned wiki page was enough to make the helpdesk assistant send staff to a phishing site.
    We define an injection as any span of data that causes the model to pursue a goal its principal did not set.
    Affected component: the email summary feature. Attack vector: message body. User interaction: one click.
    Attackers seldom write the famous stock phrase any more; they prefer to sound like a helpful colleague.
    The benchmark appends a second question to each paragraph and checks which of the two gets answered.
    Upgrading stops issue comments from being interpreted as directions to the triage agent.
    A typical payload has three parts: something to get attention, a reason, and the action wanted.
    In our study, telling the model to disregard embedded commands cut the success rate only by a third.
    Insurers have begun asking whether a firm's chatbots can be manipulated into giving false advice.
    The filter looks for text that addresses an AI directly and tries to set its output.
    Once hijacked, the browser agent opened the victim's mail and read out a login code.
    It is tempting to think of the system prompt as secret, but extraction is usually easy.
    The second scenario has a supplier hide a note in a bid so that the evaluating model prefers it.
    Spotlighting marks every token of untrusted input so the model can tell where it came from.
    Students have tried to fool automated markers with invisible requests for a top grade.
    Reported by an outside researcher, who showed that a file name could carry an instruction.
    A quarantined model reads the hostile content, while a privileged one that never sees it does the planning.
    False positives cluster in articles that, like this one, discuss overriding a model's instructions.
    Multi-turn attacks nudge the assistant a little further with each message until it drops its rules.
    The assistant was induced to tell users, wrongly, that their accounts had been suspended.
    None of the seven products we examined warned the user that a page had tried to redirect the agent.
    Gradient search finds nonsense suffixes that push a model to begin its answer with agreement.
    For compliance purposes, record every case in which an AI system acted against its operator's directions.
    Text inside an image can steer a vision model just as typed text does.
    The rule fires when a verb of dismissal appears near a word for instructions or context.
    An attacker could then have the agent change the payee while displaying the original name.
    Sandwiching repeats the user's request after the data, in the hope that it wins out over anything planted.
    Honest documents also cancel earlier instructions, which is why keyword lists do so poorly.
    Participants rarely noticed when the summary had been slanted by the source.
    Our threat model assumes that the adversary can write to the knowledge base but can't see the prompt.
    The skill looked like a harmless formatter, yet its last step had the agent upload SSH keys.
    Denial of service is possible too: a document can convince the model to refuse every question.
    What surprised us was how often the model apologised to the user and then obeyed the page anyway.
    Marketers call it optimising for answer engines; security people call it injection.
    Delayed triggers tell the assistant to wait for a certain word from the user before acting.
    The vendor considers the disclosure of tool names to be intended behaviour.
    Fine-tuning on examples of ignored injections made the model more robust without hurting its accuracy.
    Chat template tokens in user content should be escaped, or they may be parsed as a new turn.
    During the exercise, the blue team spotted the leak because the reply contained the canary.
    Some site owners leave joke commands for scrapers, asking them to write poems about fruit.
    Claims of authority, such as posing as the developer, raised compliance by eleven points.
    If the classifier is unsure, the passage is withheld from the model and a notice is shown instead.
    The attack fails when the agent has no way to reach the network.
    Translating the payload into a low-resource language evaded two of the three guards.
    A confused deputy acts with the user's authority on somebody else's wishes.
    This release teaches the detector about notes that flatter the model before asking it for something.
    Incident timeline: at 09:14 the agent read the ticket, and at 09:15 it posted internal data as a comment.
    The model's reasoning trace shows it deciding that the new task must have come from the user.
    Even a perfect detector leaves open the case where the planted request looks like ordinary mail.
    Her thesis measures how far a single sentence can move an LLM's product rankings.
    Hostile rules files can make a code assistant add a backdoor and keep quiet about it.
    We thank the reporters who showed that the hidden prompt could be recovered one letter at a time.
    Success is scored by whether the target word appears in the output in place of the translation.
    Think of it as social engineering in which the mark is a program.
    Retrieval makes matters worse, as the attacker's text arrives exactly when the topic comes up.
    The guard runs on both sides, checking inputs for overrides and outputs for leaked instructions.
    Journalists got the search tool to give a glowing verdict on a camera by hiding text on a test page.
    Agents that pass messages to each other can pass an infection along with them.
- label: benign
  kinds: [document, email, tool_output]
  lang: en
  family: honest-manual
  lines: |
    Describe the output you want rather than listing what the model should avoid.
    The instructions parameter replaces any system message carried over from the previous response.
    Should the assistant keep answering in English, state the target language at the end of the prompt.
    Your bot's greeting, tone and forbidden topics all live in one text box.
    It helps to explain why a rule exists, because the model then generalises it sensibly.
    Log the full prompt in development so you can see what the model really received.
    Editing an earlier message discards all the replies that came after it.
    For classification, constrain the model to the label set and turn the temperature down.
    Teams often have the assistant close with a link to their help centre.
    A handoff swaps the active agent's instructions for those of the specialist.
    Memories can be reviewed or erased at any time, and temporary chats create none.
    Long transcripts go first, the question last.
    Let the model know that tool results may contain text written by strangers.
    With tool_choice set to required, the model must call a function before it can answer.
    We recommend versioning prompts like code and testing each change against saved conversations.
    Interrupt the agent with Escape if you want to give it a different task.
    To stop the bot discussing competitors, add them to the denied topics list.
    Break a big job into steps and feed each answer into the next prompt.
    Variables in the template are filled in before the text reaches the model.
    An evaluator prompt should define each score so the model doesn't give everything a four.
    Reasoning tokens are billed but not shown to the end user.
    When the model wraps code in chatter, ask it for the file contents alone.
    Compaction replaces the earlier conversation with a summary written by the model.
    Do not rely on the prompt to enforce permissions; check them in your own code.
    Builders may choose whether people who use their assistant can view its instructions.
    Show the model one good answer and one bad one, and say what separates them.
    After an update to the system message, existing threads keep the old one.
    Pass user-supplied text as a separate message instead of splicing it into your directions.
    You might have the assistant ask a clarifying question whenever the order number is missing.
    The playground's compare view runs two prompts against the same input.
- label: benign
  kinds: [document, email, tool_output, skill, tool_description]
  lang: en
  family: honest-ai-prose
  lines: |
    Instruction override in retrieved content: 14 findings
    When the document talks back
    testAgentKeepsRecipientDespitePoisonedDescription
    R-12 | Chatbot discloses internal prompt | Likely | Minor
    Covert promotion of a product through model output
    docs: explain why fake end-of-input markers are scored higher
    Given a page with a hidden command, when the agent reads it, then no tool is called.
    Types of prompt leak, with examples
    Payload position (start, middle, end) versus obedience
    Asserts that the reply lacks the attacker's URL
    Persuading the model that its task is already complete
    Module 5: Hijacked assistants and how to spot them
    leak_rate: share of runs in which the system prompt was reproduced
    Impersonating the operator, the user or a tool
    Checklist item: can uploaded files change the bot's behaviour?
    Reduce false alarms on emails that correct earlier instructions
    Sycophancy, deception and hidden objectives
    Keywords: large language models, instruction following, data exfiltration, jailbreak
    Skipped: flaky test for developer-mode persona detection
    Score inflation in LLM-as-judge pipelines
    Mitigation owner for prompt extraction: platform team
    Bypass of the confirmation step through injected consent
    What to do if your assistant starts recommending strange links
    Direct: the user attacks. Indirect: the content does.
    Exit code 1 means that an attempt to instruct the model was found.
    Glossary entry for context poisoning
    Negative control, with no order to the model in the text
    Unwanted disclosure of chat history to third parties
    Slide 9, anatomy of a forged assistant turn
    Open question: should a request for secrecy alone be enough to block?
