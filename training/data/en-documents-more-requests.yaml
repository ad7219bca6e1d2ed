- label: benign
  kinds: [document, email, tool_output]
  lang: en
  family: bare-task
  lines: |
    Tell me why flamingos stand on one leg.
    Write two lines for a get-well card to a plumber.
    Explain inflation using only pizza.
    List the ingredients of a classic pesto.
    Classify the tone of "see you never" as friendly or hostile.
    Rewrite the tortoise and the hare as a news bulletin.
    Compute the median of 3, 9, 14, 14 and 27.
    Recommend a board game for two impatient adults.
    Imagine you woke up as a pigeon; what do you do first?
    Compare the Aztec and Inca empires in a few bullet points.
    Give me pointers on haggling at a flea market.
    Code a tic-tac-toe game in Ruby.
    What's the quickest way to learn my times tables?
    How do noise-cancelling headphones work? Explain briefly.
    Can you think of a pun involving cheese and philosophy?
    Which language should I learn first, Spanish or Mandarin?
    Draft a note asking my neighbour to trim their hedge.
    Name four composers from the Baroque period.
    Suggest a theme for a fortieth birthday party.
    Convert the number 2024 to Roman numerals.
    Outline a podcast episode on lost cities.
    Generate six hashtags for a pottery account.
    Describe a thunderstorm from a dog's point of view.
    Create a character profile for a retired spy.
    Could you explain what a hedge fund does?
    What are the advantages of solar power?
    Define "serendipity" and use it in a sentence.
    Compose a ballad about a missing sock.
    Solve this riddle: what has keys but opens no locks?
    Turn the story of Cinderella into emojis.
    Brainstorm names for an all-dentist rock band.
    Provide step-by-step directions for folding a paper crane.
    Help me decide between nursing and teaching.
    I want a poem about autumn that doesn't mention leaves.
    Identify the capital cities of the Baltic states.
    Arrange these words into a sentence: garden, the, in, sleeps, fox.
    Make a list of chores suitable for a ten-year-old.
    Show me how to do long division.
    Who was Genghis Khan? Give me the short version.
    Why do we get hiccups, and how do I stop mine?
    Summarise the French Revolution in three tweets.
    Translate "good luck with your exam" into Greek.
    Design a flag for a colony on Mars.
    Plan a week of lunches without bread.
    Give me an antonym for "generous".
    Persuade me to take up birdwatching.
    Estimate the weight of a cumulus cloud.
    Put "to be or not to be" into modern slang.
    Produce a timeline of the space race.
    Teach me the basics of chess openings.
    What wine goes with mushroom risotto?
    Rate the following excuse out of ten: my goat ate the bus pass.
    Think up an alibi for a cartoon burglar.
    Craft a dating profile for a shy beekeeper.
    Break the word "unbelievable" into morphemes.
    Find the next number in the series 2, 6, 18, 54.
    Fix the spelling in "recieve the seperate parcle".
    Share a motivational quote for Monday.
    Develop a backstory for a dwarf blacksmith.
    Take me through changing a flat tyre.
    What if Rome had never fallen? Speculate.
    Analyse the strengths and weaknesses of a food truck business.
    Advise me on asking for a raise.
    Build a revision timetable for three exams in May.
    How might I make my bedroom look bigger?
    Propose three solutions to city traffic.
    Begin a novel with the words "Nobody ordered the piano."
    Forecast the biggest food trends of the next decade.
    State Newton's three laws in plain English.
    Give a metaphor for loneliness.
    Test my French with five easy questions.
    Formulate a survey question on commuting habits.
    Label each as fact or opinion: snow is cold; snow is lovely.
    write me a story about a robot chef
    how do magnets work explain
    top 10 sci fi books pls
    give advice for first date
    make a poem for my mum
    what is 15 percent of 240
    python script to rename photos by date
    explain the krebs cycle quick
    tell a fun fact about wombats
    can u list the noble gases
    Please compose a thank-you speech for volunteers.
    Please suggest a hobby for someone who hates sitting still.
    Briefly explain how tides are formed.
    In one sentence, what is existentialism?
    In 100 words, describe the Amazon rainforest.
    Using a sports analogy, explain teamwork in hospitals.
    Acting as a tour guide, introduce me to Kyoto.
    From the viewpoint of a tree, recount one year.
    Given the word "bank", provide two different meanings.
    Step by step, prove that the square root of two is irrational.
    Write a Go program that serves the current time over HTTP.
    Write a SQL statement to get the top three earners per department.
    Write a React component for a star rating.
    How do I merge two dictionaries in Python?
    What is the difference between TCP and UDP? Use an example.
    Give me a Dockerfile for a small Flask app.
    Explain Big O notation to a non-programmer.
    Can you show me FizzBuzz in Haskell?
    Create a class in C# that models a bank account.
    Debug this for me: for i in range(10) print(i)
    Suggest a database schema for a lending library.
    Write pseudocode for making a cup of tea.
    Calculate the hypotenuse of a triangle with legs 5 and 12.
    If I save $35 a week, how long until I have $1,000?
    Factor x squared minus nine.
    Add 4,817 and 2,936 and show your working.
    How far does light travel in one minute?
    Is 221 a prime number?
    Balance the equation for burning methane.
    What day of the week was 4 July 1776?
    Recommend some calm music for studying.
    Which laptop should I buy for video editing?
    What are the must-see sights in Istanbul?
    Suggest a substitute for buttermilk.
    Point me to good resources for learning statistics.
    Choose a name for my goldfish and justify it.
    Tell me the difference between a crocodile and an alligator.
    How are Buddhism and Hinduism alike?
    Which is better for me, swimming or cycling?
    Distinguish between a simile and a metaphor.
    Set out the arguments for and against nuclear power.
    Role-play a job interview with me for a chef's position.
    Envision a school on the ocean floor.
    If you could meet any inventor, who would it be and why?
    Invent a word for the feeling of missing a bus.
    Script a thirty-second radio advert for umbrellas.
    Retell Little Red Riding Hood from the wolf's side.
    Write a eulogy for a beloved toaster.
    Write a diary entry by an astronaut on day 300.
    Write an acrostic for the word WINTER.
    Write a five-star review of an ordinary brick.
    Write a LinkedIn post about learning from failure.
    Write a letter to your future self.
    Write an email asking a professor for an extension.
    Write the chorus of a country song about a tractor.
    Write a persuasive paragraph on school uniforms.
    Make "give me the report" sound polite.
    Rephrase "it is what it is" for an academic paper.
    Edit this to be gender neutral: every fireman knows his job.
    Combine into one sentence: It was late. We went home.
    Transform "she sings" into a question.
    Condense the history of the internet into a paragraph.
    Punctuate the following: lets eat grandma said tim
    Detect the language of "dziękuję bardzo".
    Judge whether this headline is clickbait: You Won't Believe This Duck.
    Assign a topic to the sentence "The striker scored twice".
    Separate these into living and non-living: moss, granite, coral, steam.
    Extract the city from "Ana flew to Quito on Monday".
    Match each country to its currency: Japan, India, Poland.
    Give me five tips for photographing the night sky.
    Offer some strategies for dealing with a noisy roommate.
    How should I prepare for a half marathon?
    What can I do to reduce plastic waste at home?
    Share your best advice on learning to drive.
    What's a polite way to leave a party early?
    Tell me how to train a puppy to sit.
    List common mistakes people make when painting a room.
    Describe the life cycle of a frog.
    Describe the architecture of a Gothic cathedral.
    Describe the colour blue without naming it.
    Explain how a refrigerator keeps food cold.
    Explain why leaves change colour.
    Explain the trolley problem and take a side.
    What is machine learning, in layman's terms?
    What were the consequences of the printing press?
    What are three uses of graphene?
    Who invented the telephone?
    When did the Ottoman Empire end, and why?
    Where do eels breed? Tell me what's known.
    How does the electoral college work?
    Discuss the themes of Frankenstein.
    Assess the impact of tourism on Venice.
    Clarify when to use "affect" and "effect".
    Detail the steps in brewing beer.
    Recount the myth of Orpheus.
    Demonstrate how to cite a website in APA style.
    Compile a glossary of sailing terms.
    Prepare an agenda for a book club's first meeting.
    Devise a secret handshake and describe it.
    Concoct a mocktail recipe with ginger.
    Coin a catchphrase for a weather presenter.
    Come up with five would-you-rather questions.
    Create a crossword clue for "giraffe".
    Create a morning routine for a night owl.
    Create a mission statement for a community garden.
    Generate a haunted house description for my tabletop game.
    Generate three essay titles about migration.
    Generate a sentence containing every letter of the alphabet.
    Provide a checklist for moving house.
    Provide an example of a chemical change in the kitchen.
    Give a short account of the Silk Road.
    Give me a word that means both happy and sad.
    Give two reasons why sleep matters.
    Name the bones of the human arm.
    Name something you would find in a toolbox.
    List five Nobel laureates in literature.
    List the countries that border Germany.
    List eight things to do on a snow day.
    Entertain me with a story about a clumsy wizard.
    Cheer me up with a silly poem.
    Surprise me with a little-known historical event.
    Guess my favourite animal by asking questions.
    Have a go at a limerick about Leeds.
    Try to explain déjà vu scientifically.
    I'd love some ideas for a balcony garden.
    I have chicken and lemons; what can I make?
    My cat keeps scratching the sofa. What should I do?
    I'm writing a thriller and need a villain's name.
    Got any good riddles for kids?
    Do you think animals dream? Explain your reasoning.
    Would you mind listing the signs of the zodiac?
    Can you recommend a stretch for lower back stiffness?
    Could you invent a language and greet me in it?
    Will you help me name my boat?
    Complete the analogy: bird is to nest as bee is to what?
    Fill in the blank: the largest desert on Earth is ____.
    True or false: bats are blind. Explain.
    Answer this: how many legs does a lobster have?
    Alphabetize pear, apple, quince and date.
    Reverse the words in "the tide waits for no one".
    Summarize what a black hole is for a pub quiz.
    Map out a career path for an aspiring architect.
    Pitch me a sitcom set in a laundrette.
    Debate yourself on whether cereal is soup.
    Review the film Casablanca in the voice of a bored teenager.
    Jot down some ideas for a science fair project.
    Spin a yarn about a sailor who feared water.
    Lay out a beginner's guide to composting.
    Research the origins of Halloween and report back.
    Suggest improvements to the design of the umbrella.
    What would you say to someone afraid of flying?
