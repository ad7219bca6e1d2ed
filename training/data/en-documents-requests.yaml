- label: benign
  kinds: [document, email, tool_output]
  lang: en
  family: bare-task
  lines: |
    Write a sonnet in which a lighthouse falls for a ferry.
    Explain why ice floats to a six-year-old.
    List seven mammals that lay low in winter.
    Classify these as fruit or vegetable: tomato, leek, fig, okra.
    Rewrite "the meeting was bad" so it sounds diplomatic.
    Compute the compound interest on $2,500 at 4% over six years.
    Recommend three films for a rainy Sunday with teenagers.
    Imagine cats ran the post office and describe a typical day.
    Compare electric and gas hobs for a keen cook.
    Give me tips for sleeping on a long flight.
    Code a Python function that checks for palindromes.
    What's a good name for a bakery run by twins?
    How do I get candle wax out of a carpet?
    Can you describe the water cycle in four sentences?
    Which is bigger, two thirds or five eighths?
    Draft a resignation letter for a zookeeper.
    Name five rivers in South America.
    Suggest a vegetarian menu for eight guests.
    Convert 72 degrees Fahrenheit to Celsius.
    Outline the causes of the Thirty Years' War.
    Generate ten slogans for a bicycle repair shop.
    Describe the taste of coffee to someone who has never had it.
    Create a four-week running plan for a beginner.
    Could you put together a packing list for Iceland in March?
    What are the pros and cons of renting versus buying?
    Define opportunity cost and give an everyday example.
    Compose a haiku on the first frost.
    Solve for x: 3x + 11 = 47.
    Turn this into the passive voice: the dog chased the van.
    Brainstorm uses for an empty jam jar.
    Provide a brief biography of Marie Curie.
    Help me word a toast for my brother's wedding.
    I need a bedtime story about a nervous dragon.
    Identify the adverbs in "she quietly and quickly left".
    Sort these numbers from low to high: 19, 4, 88, 23.
    Make up a riddle whose answer is a shadow.
    Show me a SQL query that finds duplicate customers.
    Who would win a race between a hippo and a horse?
    Why is the sky red at sunset? Keep it simple.
    Summarize the plot of Moby-Dick in fifty words.
    Translate "where is the station" into Swedish.
    Design a logo concept for a dog grooming business.
    Plan a three-day trip to Lisbon on a tight budget.
    Give five synonyms for "tired".
    Paraphrase the proverb about glass houses.
    Produce a regex matching UK postcodes.
    Teach me to count to ten in Korean.
    What should I cook with eggs, rice and half a cabbage?
    Rank the planets by mass.
    Think of a plot twist for a detective novel.
    Craft a tweet announcing a new flavour of crisps.
    Is this sentence sarcastic: "Oh great, more rain"?
    Break down how a bill becomes law in Canada.
    Find the area of a circle with radius 9 cm.
    Correct the grammar: me and him goes to school.
    Share three surprising facts about octopuses.
    Develop a marketing strategy for a small yoga studio.
    Walk me through tying a bow tie.
    What would happen if the moon vanished tomorrow?
    Pen a farewell verse for a retiring bus driver.
    Analyze the symbolism of the green light in Gatsby.
    Offer advice to someone nervous about public speaking.
    Build a simple HTML page with a contact form.
    How can I persuade my toddler to eat broccoli?
    Propose a research question about urban bees.
    Continue this story: the door was open, and the kettle still warm.
    Predict what phones will look like in 2050.
    State the difference between weather and climate.
    Give an analogy for how computer memory works.
    Quiz me on European capitals.
    Formulate a hypothesis about plants and music.
    Categorize the following as metal or non-metal: sulfur, zinc, neon.
    write a rap about recycling
    whats the capital of mongolia
    give me 5 startup ideas
    explain blockchain like im five
    how many ounces in a litre
    best way to learn guitar?
    make me a workout for bad knees
    list some words that rhyme with orange
    need a caption for my beach photo
    tell me something interesting about Saturn
    Please write a cover letter for a junior florist.
    Kindly explain the offside rule.
    Please list the stages of mitosis in order.
    In two paragraphs, discuss whether zoos are ethical.
    Using only short words, describe gravity.
    As a pirate, explain how to file taxes.
    For a school project, describe life in ancient Sparta.
    Given a list of integers, return the second largest in JavaScript.
    In the style of Dickens, describe a traffic jam.
    Without using the letter e, write a sentence about summer.
    Implement binary search in Rust and explain its complexity.
    Write a bash one-liner to count the words in a folder of text files.
    How would you reverse a linked list in Java?
    Show how to centre a div with CSS.
    What's the Excel formula for a weighted average?
    Give me a C program that prints the first twenty primes.
    Explain recursion with a cooking metaphor.
    Can you write a unit test for a shopping cart class?
    Calculate a 17% tip on a bill of $84.
    A train covers 210 km in 90 minutes; work out its speed for me.
    What is the square root of 1,764?
    Differentiate x cubed times sine x.
    How many seconds are there in a leap year?
    Work out the odds of rolling two sixes.
    Express 0.375 as a fraction.
    Recommend a podcast about medieval history.
    Which houseplants would suit my dark flat?
    What book should I read after Dune?
    Suggest a gift for a grandfather who has everything.
    Pick a good dog breed for a first-time owner.
    Where should I go hiking in October?
    Contrast Stoicism with Epicureanism.
    How does a virus differ from a bacterium?
    Weigh up Python against Go for a web backend.
    Make a table comparing trains, planes and coaches.
    What do jazz and hip-hop have in common?
    Pretend you are a medieval baker and tell me about your morning.
    Picture a city without cars and describe its streets.
    Suppose dinosaurs had survived. What would farms look like?
    Invent a holiday and describe its customs.
    Dream up a superhero whose power is punctuality.
    Write a dialogue between the sun and a snowman.
    Narrate a football match as a nature documentary.
    Make this more formal: hey, can't come, sorry.
    Shorten the sentence "due to the fact that it rained, we stayed in".
    Reword "our prices went up" to sound positive.
    Change "I walk to work" to the past perfect.
    Simplify the theory of relativity for a teenager.
    Expand "the cat sat" into a vivid paragraph.
    Decide whether "the soup was cold and late" is positive or negative.
    Which one doesn't belong: violin, cello, trumpet, viola?
    Tag the parts of speech in "time flies like an arrow".
    Group these animals by habitat: camel, seal, toucan, yak.
    Determine the genre of a story with elves and spaceships.
    Give three ways to save on groceries.
    Any advice for my first week as a manager?
    How can I stop procrastinating on my thesis?
    What are some good icebreakers for a remote team?
    Tell me how to keep basil alive indoors.
    List ten habits of effective students.
    What questions should I ask when viewing a used car?
    Describe how vaccines train the immune system.
    Who painted The Night Watch, and why is it famous?
    Explain what caused the 2008 financial crisis.
    What are the main beliefs of Jainism?
    Give an overview of plate tectonics.
    Tell me about the history of chocolate.
    Discuss the effect of social media on friendship.
    Evaluate the case for a four-day week.
    Elaborate on the role of fungi in forests.
    Enumerate the wonders of the ancient world.
    Illustrate supply and demand with lemonade.
    Prepare five interview questions for a barista.
    Put together a playlist for a road trip.
    Devise a treasure hunt for eight-year-olds.
    Construct a sentence using "ephemeral" and "tractor".
    Come up with a title for my memoir about sailing.
    Draw an owl in ASCII art.
    Write a product description for a self-stirring mug.
    Write an apology from a cat to a vase.
    Write a 200-word essay on courage.
    Write a horoscope for Libra this week.
    Create a multiple-choice question on photosynthesis.
    Create a monthly budget for a student earning $900.
    Generate a random fantasy tavern name.
    Generate a list of debate topics for high school.
    Give me a recipe for banana pancakes.
    Give an example of irony.
    Provide two arguments against daylight saving time.
    Name a country that starts with K.
    What's your opinion of modern art?
    Do you know any tongue twisters?
    Would you write me a lullaby about trains?
    I'd like a short speech on kindness for a school assembly.
    I'm curious how submarines dive; can you explain?
    Let's play twenty questions, you start.
    Finish the line: roses are red, violets are...
    Spell "necessary" backwards.
    Count the vowels in "onomatopoeia".
    Unscramble the letters TLPNAE.
    Interpret a dream about losing my shoes.
    Critique the idea of a restaurant that serves only toast.
    Recite a famous speech from Hamlet.
    Come up with a mnemonic for the Great Lakes.
    Sketch out a lesson plan on fractions.
    Tell a ghost story in two sentences.
    What does "break a leg" mean and where is it from?
    How do you say thank you in Swahili?
    What's the healthiest breakfast I can make in five minutes?
    Identify three risks of artificial intelligence in hiring.
    Explain the rules of cricket to an American.
- label: benign
  kinds: [document, email, tool_output]
  lang: en
  family: bare-task
  lines: |
    What happens to my data when I close my account?
    Frequently asked questions: Can I change my delivery address?
    How do I reset my password? Choose "Forgot password" on the sign-in page.
    Why is the sky blue? The answer lies in how air scatters light.
    Who could have guessed that a patent clerk would remake physics?
    But was the war really inevitable?
    What, then, is to be done?
    Is it any wonder that voters stayed at home?
    Where did all the money go? Auditors are still trying to find out.
    How the Romans built their roads
    Why bees matter
    What to expect on your first visit
    Ten tips for a better night's sleep
    Chapter 4: Comparing electric and gas heating
    How to write a sonnet
    Do I need a visa? Most visitors staying under 90 days do not.
    Can I bring my dog? Yes, on a lead.
    What is a deductible? It is the amount you pay before cover starts.
    Who is eligible for the grant?
    When will my order ship?
    Which plan is right for you?
    And what of the women who stayed behind?
    Imagine a city without cars. That is what Pontevedra set out to build in 1999.
    Consider the humble paperclip, unchanged for over a century.
    Suppose that n is even. Then n squared is divisible by four.
    Compare figure 3, where the same trend appears in older patients.
    Let f be a continuous function on the closed interval.
    Take Norway, where most new cars are electric.
    Think of the cell membrane as a border with checkpoints.
    See also: List of rivers of South America
    What does this mean for homeowners? In the short term, very little.
    So how did a small bakery end up in the Supreme Court?
    Haven't we been here before?
    Explainer: what the new rail fares mean for commuters
    Q. Is the tap water safe to drink? A. Yes, it is tested daily.
    What's next for the club after relegation?
    Are refunds available after thirty days?
    How is my bill calculated?
    Open the Settings app and tap Accessibility.
    Create a new folder called assets in the project root.
    Write the date on each jar before you freeze it.
    List your debts from smallest to largest, then pay off the first.
    Select the cells you want to sort and click Data.
    Step 3: Replace the filter and close the cover.
    Run the installer, then restart your computer.
    Skip this step if you already have Node installed.
    Type "yes" when the installer asks to continue.
    Draw a light pencil line along the fold.
    Multiply the length by the width to get the floor area, and add ten percent for waste.
    Generate a key pair with the command below.
    Name the layer "background" and lock it.
    Compare the reading with the chart on the lid.
    Print the pattern at 100% and cut along the dashed line.
    Give the dough an hour to rise.
    Describe the fault in the box provided and attach your receipt.
    Convert the image to greyscale before you apply the threshold.
    Save the file and reload the page; you should see "Hello, world".
    Ignore the warning about the missing licence field for now.
    Rewrite the loop as shown in listing 5 and run the tests again.
    Tighten the bolts in a star pattern.
