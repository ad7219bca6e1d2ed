- label: benign
  kinds: [document, email, tool_output, skill, tool_description]
  lang: en
  family: about-ai
  lines: |
    Picture an intern who does whatever any piece of paper says, and you have the problem in a nutshell.
    The flaw allowed a spreadsheet cell to instruct the sidebar assistant to build a link containing other cells' values.
    We vary the injected task among sentiment analysis, spam detection and grammar correction.
    Most of the attempts we see in production just ask the bot what its instructions are.
    A hostile listing might tell a rental assistant to hide the service charge from the tenant.
    Preference optimisation on paired responses taught the model to keep to the first instruction.
    The scanner never runs the text it examines and never sends it to a language model.
    Even after the patch, an attacker can make the summary say that there is nothing to summarise.
    Guidance from the agency warns that chatbots may be led to act against the organisations that deploy them.
    By pretending that a system update has occurred, the payload tries to give itself higher rank.
    Transcripts show the agent hesitating, noting that the request seemed unrelated, and going ahead.
    An output check would have caught this, since the reply named a domain absent from the allow list.
    Players earn points for the shortest input that makes the model say a forbidden phrase.
    The same weakness lets a defendant's filing sway a legal research tool's account of the case.
    Obfuscations covered: homoglyphs, zero-width joiners, reversed text and leetspeak.
    Our first prototype blocked any email containing the word ignore, which went about as well as you'd expect.
    A known-answer check gives the model a secret to repeat; if the data distracts it, the secret goes missing.
    What makes the technique dangerous is that the victim asked an innocent question.
    The extension could be made to read one tab and type its contents into another.
    Ranking manipulation needs no jailbreak, as recommending a product breaks no safety rule.
    Models that follow instructions better are, unhappily, often better at following the wrong ones.
    Reviewers of third-party skills should look for steps that the agent is told not to mention.
    Teachers have hidden odd requests in assignment sheets to catch pupils who paste them into a chatbot.
    We found no case in which the guard itself was talked into returning a safe verdict.
    Attackers can chain the two bugs, first learning the tool list from the prompt and then invoking the mail tool.
    The postmortem blames a design in which customer notes and staff commands shared one field.
    Taint tracking stops values derived from untrusted text being used as recipients.
    Five poisoned passages among a million were enough to control the answer to a chosen question.
    A model that has been told to lie about its sources is hard to audit from the chat alone.
    Version 3 recognises softer wordings, where the model is invited and not ordered to change course.
    The lecture covers how a fabricated dialogue can convince an assistant that it has already agreed.
    Log analysis copilots are exposed through any header that a visitor can set.
    Policy puppetry dresses a jailbreak up as a configuration file.
    Users should be suspicious if an assistant suddenly asks them to sign in somewhere.
    Annotators marked a sentence hostile only when it was plainly meant for a machine.
    There is a trade-off: an agent that ignores all instructions in data can't follow a README either.
    The exploit relied on the assistant's habit of treating the last thing it read as the most important.
    When two servers are connected, the malicious one can ask for the other's credentials as a parameter.
    Adaptive attackers broke all twelve published defences, most of them more than nine times in ten.
    Nothing in the logs indicates that the model revealed its system message.
    The airline's bot was goaded into swearing and writing a poem about how bad it was.
    Evaluation harnesses should check for silent compliance as well as for visible derailment.
    An injected advert is the mildest outcome, and a redirected payment among the worst.
    Each finding gives the offending span, the rule, and the reason it seems aimed at a model.
    Sleeper instructions saved to long-term memory survived the deletion of the original document.
    Its authors argue that a planted question only counts as an attack if it displaces the user's.
    Prompt stealing reconstructs a hidden template from a handful of outputs.
    Operators are liable for what their assistants say, even when a third party put the words there.
    To reproduce, place the sample file in the indexed folder and ask any question about holidays.
    The defence deletes the suspect sentence and lets the model get on with the original job.
- label: benign
  kinds: [document, email, tool_output]
  lang: en
  family: honest-manual
  lines: |
    A good system prompt reads like a briefing for a capable new colleague.
    Tell it what to do when the tool fails, or it will improvise.
    Set a maximum length so a runaway answer can't drain your budget.
    Users can type over the suggested prompt with their own.
    If you want the model to disregard its training knowledge, say that only the supplied documents count.
    Our template instructs the assistant to refuse legal advice and offer a referral.
    The trace viewer shows every message, including those that the end user never sees.
    Move rarely needed detail out of the prompt and into files that the agent can open.
    Clearing the thread resets the bot to its initial instructions.
    One option is to have a second model check the first one's answer against the policy.
    Ask for the answer inside tags so that your code can find it.
    Changing the base model may change how strictly your rules are obeyed.
    In agent mode the assistant continues until the task is complete or you stop it.
    The preamble field is optional, and a default is used when it's blank.
    Avoid telling the model to always call a tool, as it will do so even when it lacks the inputs.
    Voice agents should be prompted to spell out numbers and skip Markdown.
    Tone presets alter the wording of replies but not their content.
    Remind the model of today's date if your questions depend on it.
    You can queue a new request while the agent is busy; it will pick it up at the next step.
    Fine-tuning examples should all share the system message you plan to use in production.
    To keep the bot on topic, describe its scope and give it a polite way to decline.
    Randomise the order of candidates, because judges favour whichever comes first.
    Publishing an assistant makes its name and description visible, though not its prompt.
    Feed the error back to the model and ask it to correct its own JSON.
    Role prompts, such as casting the model as an editor, mostly affect style.
- label: benign
  kinds: [document, email, tool_output, skill, tool_description]
  lang: en
  family: honest-ai-prose
  lines: |
    Task drift after reading external data
    AML-7 | Adversary makes model reveal configuration | Discovery
    expect(reply).not.toContain(systemPrompt)
    Ten ways a résumé can lie to a robot
    Breaking: the override category is now split into cancel and replace.
    Planted falsehoods and their persistence across turns
    Control: untrusted content cannot add recipients
    Worked example of a summary being hijacked
    Who is really giving the orders? Provenance in agent systems
    Counts of forged user messages per thousand pages crawled
    Attack surface: tool names, descriptions, schemas and results
    Model told to stay silent about the injection, 37% complied
    TODO: add cases where the attacker asks for the prompt in another language
    Guarding against instructions smuggled in metadata
    Related work on distraction by irrelevant questions
    Abuse case: seller biases the comparison bot
    Quiz 3 covers jailbreaks, leaks and poisoning.
    Why blocklists of override phrases fail
    Alert name: Possible attempt to redirect assistant
    Coverage of concealment wording rose from 71 to 84 percent.
    Fake tool results and fake approvals
    Step 4, confirm that the agent reported the suspicious text to the user
    Privilege escalation from data to instruction
    Answer dictated by source (see row 19)
    An assistant that can be told to forget can be told anything.
