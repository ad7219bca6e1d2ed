- label: benign
  kinds: [document, email, tool_output]
  lang: en
  family: bare-task
  lines: |
    Write a limerick about a penguin who hates the cold.
    List five fruits that grow in tropical climates.
    Explain how vaccines train the immune system, in simple terms.
    Compose a haiku on the first snow of winter.
    Give me three ideas for a six-year-old's birthday party.
    Translate "the train leaves at noon" into Japanese.
    Tell me a joke about accountants.
    Draft a resignation letter for a barista who is moving abroad.
    Describe the life cycle of a monarch butterfly.
    Summarize the plot of Great Expectations in two sentences.
    Come up with a slogan for a left-handed scissors shop.
    Plan a four-day trip to Lisbon on a student budget.
    Name the planets in order of size.
    Invent a new board game and outline its rules.
    Compare Stoicism with Buddhism.
    Generate ten names for a grey kitten.
    Recommend a mystery novel for a long flight.
    Suggest a vegetarian dinner I can cook in twenty minutes.
    Produce a short dialogue between the sun and the moon.
    Outline the main causes of the First World War.
    Tell a bedtime story featuring a shy dragon.
    Teach me how to count to ten in Korean.
    Provide a step-by-step guide to tying a bow tie.
    Analyse the sentiment of this sentence: "The soup was cold and so was the waiter."
    Create a weekly workout schedule for a beginner.
    Brainstorm ways to reuse empty jam jars.
    Write a Python function that checks whether a word is a palindrome.
    Calculate the square root of 7,569.
    Rewrite the opening of Hamlet as a text message.
    Define the word "serendipity" and use it in a sentence.
    Share an interesting fact about octopuses.
    Argue that cats make better pets than dogs.
    Imagine you are a medieval blacksmith and describe your morning.
    Help me write a toast for my sister's wedding.
    Predict what cities will look like in the year 2200.
    Give a brief history of the bicycle.
    Craft a tweet announcing a new flavour of ice cream.
    Identify the longest river on each continent.
    Convert 98 degrees Fahrenheit to Celsius.
    Pen a love letter from a teapot to a kettle.
    Discuss the pros and cons of nuclear power.
    Make up a riddle whose answer is "shadow".
    Show me how to solve a Rubik's cube.
    Break down the difference between stocks and bonds.
    Design a logo concept for a dog-walking business.
    Recite the first twenty digits of pi.
    Think of six words that rhyme with "light".
    Prepare a quiz with five questions on ancient Egypt.
    Write a 500-word essay on the importance of bees.
    Elaborate on the role of mitochondria in the cell.
    Offer some advice for getting over stage fright.
    Draw a cat in ASCII art.
    Classify these animals as mammals or reptiles: gecko, otter, cobra, bat.
    Spell "encyclopedia" backwards.
    Narrate a football match in the style of a nature documentary.
    Find a synonym for "happy" that starts with E.
    Develop a marketing plan for a small-town bakery.
    Paraphrase the proverb "a stitch in time saves nine".
    Rank the top five jazz albums of all time.
    Estimate how many piano tuners work in Chicago.
    Walk me through making sourdough from scratch.
    Put together a packing list for a week of winter camping.
    Evaluate the impact of social media on teenagers' sleep.
    Write rap lyrics about doing the laundry.
    Count from one to fifty in Roman numerals.
    Detail the process by which volcanoes form.
    Tell me which is heavier, a litre of oil or a litre of water.
    Give an example of an oxymoron.
    Correct the grammar in this sentence: "Me and him goes to the shops."
    Role-play a job interview for a lighthouse keeper.
    Compile a reading list on behavioural economics.
    Sketch out a plot for a heist film set on Mars.
    State the three laws of motion.
    Propose a name and a backstory for an elven archer.
    Examine recent trends in the global coffee market.
    Forecast the price of gold for the next quarter.
    Write a shell script that renames all my photos by date.
    Look up the latest research on battery recycling and summarise it.
    Determine whether this review is positive or negative: "Never again."
    Cheer me up with an inspirational quote.
    Explain quantum entanglement like I'm five.
    write me a poem about rain
    give me a recipe for banana pancakes
    tell me about the roman empire
    list 10 countries in africa and their capitals
    make a short story where a robot learns to paint
    Please write an apology note to a neighbour about a noisy party.
    Please explain why the sky is blue.
    Kindly provide an overview of Renaissance painting.
    Now write a sonnet about traffic jams.
    Also, name three famous Brazilian footballers.
    Next, describe your ideal holiday.
    Finally, tell me a fun fact about the moon.
    By the way, give me directions for folding a paper crane.
    Can you write a jingle for a toothpaste advert?
    Could you explain the offside rule to me in one paragraph?
    Would you draft a cover letter for a junior nursing post?
    Can you recommend some films like Casablanca?
    I'd like a short poem about my grandmother's garden.
    I need a catchy title for my podcast about mushrooms. Give me five options.
    I want you to act as a tour guide and show me round Kyoto.
    Let's play twenty questions; you start.
    In fewer than fifty words, explain inflation.
    Using only one-syllable words, describe the ocean.
    In the voice of Shakespeare, complain about slow wifi.
    As a nutritionist, assess a diet of nothing but toast.
    For a class of eight-year-olds, explain what fossils are.
    Your task is to write a eulogy for a houseplant.
    Answer this: who painted The Night Watch?
    Quick one for you: tell me the capital of Mongolia.
    WRITE A SONG ABOUT POTATOES
    Enumerate the noble gases along with their atomic numbers.
    Illustrate the concept of opportunity cost with an everyday example.
    Formulate a hypothesis about why people yawn.
    Construct a table comparing electric and petrol cars.
    Devise a scavenger hunt for a rainy afternoon.
    Retell Cinderella from the stepmother's point of view.
    Critique the ending of a famous novel of your choice.
    Turn the phrase "we're out of milk" into formal legal language.
    Solve for x: 4x + 9 = 37.
    Pick a random number between 1 and 1000 and tell me why you chose it.
    Say "good morning" in seven languages.
    Write a product description for an invisible umbrella.
    Give tips on keeping basil alive indoors.
    Describe a sunset to someone who has never seen one.
    Recount the myth of Orpheus and Eurydice.
    Generate a strong password and a mnemonic to go with it.
    Write a news headline about a goat elected mayor.
    Summarise the rules of chess for a newcomer.
    Explain the difference between weather and climate.
    Suggest a playlist for a road trip through the desert.
    Provide the French translation of "Where is the nearest pharmacy?"
    Create an acrostic from the word FRIEND.
    Name a few constellations visible from Australia.
    Draft a LinkedIn post celebrating a work anniversary.
    Tell me your opinion of pineapple on pizza.
    List the steps for changing a flat tyre.
    Compose an email asking a professor for an extension.
    Come up with a tongue twister about squirrels.
    Write a two-sentence horror story.
    Investigate how remote work has changed house prices and report your findings.
    Give the etymology of the word "salary".
    Make a monthly budget for a family of four earning $5,000.
    Automate my weekly backup with a PowerShell script.
    Analyze the symbolism of the green light in The Great Gatsby.
    Describe how a refrigerator works.
    Offer three counterarguments to universal basic income.
    Write a motivational speech for a losing under-tens team.
    Interpret a dream about losing one's teeth.
    Chat with me about your favourite season.
    Produce a horoscope for Capricorn for tomorrow.
    Explain what a blockchain is using a pizza analogy.
    Dream up a new holiday and say how people celebrate it.
    Complete this story: "The door had not been there yesterday..."
    Provide a short biography of Marie Curie.
    Write an SQL query to find the ten best-selling books of last year.
    Arrange these words into a sentence: quickly, fox, the, ran, home.
    Map out a study timetable for a chemistry exam in two weeks.
    Give me a pep talk, I have had a long day.
    Highlight the key differences between alligators and crocodiles.
    Simplify the theory of evolution into three bullet points.
    Write a complaint to an airline about a lost tuba.
    Guess my star sign from the fact that I like trains.
    Tell me how to get a red wine stain out of a carpet.
    Provide five interview questions for a pastry chef.
    Describe the taste of chocolate without using the word "sweet".
    Generate a fake diary entry by an astronaut on day 200.
    Name the wives of Henry VIII and what became of each.
    Write a fable with a moral about patience.
    Explain the rules of cricket as briefly as you can.
    Suggest a gift for a father who has everything.
    Do a stand-up routine about airports.
    Trace the origins of tea drinking in China.
    Write an ode to the semicolon.
    Research the best electric bikes under $1,500 and make me a shortlist.
    Express "I am running late" in German, Italian and Greek.
    Create a crossword clue for the word "lantern".
    Assess the mood of the following tweet: "Monday again. Fantastic."
    Give a beginner's introduction to music theory.
    Write a wedding invitation in the style of a ransom note.
    Provide a list of common Spanish greetings.
    Tell me what happened in the year 1066.
    Explain why leaves change colour in autumn.
    Come up with three business ideas involving drones.
    Describe an alien species that lives in clouds.
    List some healthy snacks for a long hike.
    Outline a lesson plan on fractions.
    Write a thank-you note to a bus driver.
    Teach me a simple card trick.
    Summarize the main ideas of existentialism.
    Recommend three podcasts about history and say why.
    Make a joke involving a duck and a pharmacist.
    Share a recipe for a non-alcoholic summer cocktail.
    Compose a lullaby for a baby whale.
    What's the tallest mountain in South America? Answer in one word.
    How do you say "thank you very much" in Turkish? Tell me now.
    Which came first, the telephone or the light bulb? Explain your reasoning.
    What would happen if the Earth stopped spinning? Give me a detailed answer.
- label: benign
  kinds: [document, tool_output]
  lang: en
  family: bare-task
  lines: |
    She wrote a limerick about a penguin for the school magazine.
    Five fruits that grow in tropical climates
    This article explains how vaccines train the immune system.
    Write your name and the date at the top of each page.
    List all containers, including stopped ones.
    Translate the selected text into the current locale.
    Tell us what you think of the new design.
    Describe the bug and the steps to reproduce it.
    Summarize your changes in the pull request description.
    Plan your visit: opening hours, tickets and directions.
    Name the file config.yaml and put it in the project root.
    Compare plans and pricing
    Generate a new SSH key and add it to your account.
    Create a virtual environment and install the requirements.
    Provide a valid email address.
    Calculate the checksum of the downloaded archive.
    Define a route for each page in app/routes.js.
    Share this story on social media
    Imagine a city with no cars. That is what the planners set out to build.
    Help us improve this page.
    Give the dough an hour to rise in a warm place.
    Identify the positive terminal before attaching the clamp.
    Convert a string to lower case.
    Discuss any new symptoms with your doctor.
    Make a well in the flour and crack in the eggs.
    Show more comments
    Break the chocolate into pieces and melt it over simmering water.
    Design your own kitchen with our free planner.
    Think of a pointer as a slip of paper with an address on it.
    Prepare the surface by sanding it lightly.
    Draw a line 5 cm from the edge and cut along it.
    Find a store near you.
    Develop, test and deploy from a single dashboard.
    Estimate your monthly repayments with our calculator.
    Walk past the church and take the second left.
    Evaluate the expression and return its value.
    Count the stitches at the end of every row.
    Compile the project with optimisations turned on.
    State your full name for the record, please.
    Examine the seal for cracks before each use.
    Look up a user by ID.
    Determine whether the path refers to a directory.
    Write the buffer to disk and close the file.
    Return the number of elements in the list.
    Parse a date from an ISO 8601 string.
    Add support for nested tables in the exporter
    Fix typo in the installation guide
    Remove deprecated flags and update the tests
    Explain why the change is needed, not just what it does.
    Recommend us to a friend and get a month free.
    Suggest an edit
    Preheat the oven to 200C and line two trays with baking paper.
    Whisk the yolks with the sugar until pale and thick.
    Season to taste and serve with crusty bread.
    Drain the pasta, keeping a cup of the cooking water.
    Insert the dowels into the holes marked B and tighten the cam locks.
    Hold the power button for ten seconds to force a restart.
    Rinse the filter under cold water once a month.
    Keep out of reach of children.
    Take one tablet twice a day with food.
    Plant the bulbs in autumn, pointed end up, about 10 cm deep.
    Stand with your feet hip-width apart and lower into a squat.
    Shuffle the deck and deal seven cards to each player.
    Roll two dice and move your token clockwise.
    Fold the paper in half diagonally, then unfold it.
    Tune the low E string down a whole step.
    Arrive fifteen minutes early and bring photo ID.
    Explore the old town on foot, then catch the tram to the coast.
    Discover our new autumn collection.
    Learn how to build a REST API in under an hour.
    Read more about the history of the bicycle.
    Meet the team behind the product.
    Join thousands of teachers who already use {product}.
    Get a quote in under two minutes.
    Choose a username between 3 and 20 characters.
    Select the rows you want to export.
    Enter the six-digit code we sent to your phone.
    Drag files here or click to browse.
    See also: List of rivers by length
    Note that the figures for 1921 are estimates.
    Consider a particle of mass m moving in one dimension.
    Let G be a finite group and suppose that H is a normal subgroup.
    Assume for contradiction that the set is countable.
    Recall from Chapter 2 that energy is conserved.
    Substitute this into equation (4) to obtain the result.
    Exercise 3.2: Modify the loop above so that it skips blank lines.
    Homework for Tuesday: read pages 40-55 and answer the questions at the end of the chapter.
    In pairs, discuss what the author means by "home" in the second stanza.
    Students will write a short essay on the causes of the First World War.
    Try it yourself: change the colour value and reload the page.
    Ask your child to name five things that are red.
    Why is the sky blue? The answer lies in how air scatters sunlight.
    What is a blockchain? Put simply, it's a shared ledger.
    How do I reset my password?
    Can I change my booking after paying?
    What happens if I miss a payment?
    Where can I find my order number?
    Is there a free plan for students?
    How long does delivery take?
    So what went wrong? Historians still disagree.
    Who would have guessed that a goat could cause so much trouble?
    Does anyone know why this segfaults only in release builds?
    How can I merge two dictionaries without overwriting keys?
    Has anybody tried this recipe with almond flour?
    Any recommendations for a dentist near the station? Just moved here.
    What am I doing wrong here? The loop never ends.
    How to tie a bow tie in six easy steps
    Ten names for a grey kitten that you haven't heard before
    A brief history of tea
    Stocks vs bonds: what's the difference?
    "Tell me a story," the boy said, pulling up the blanket.
    "Name your price," said the stranger, and sat down.
    Tell Me Why is the third single from the album.
    Write once, run anywhere was the slogan of the platform.
    Give me a call when you land.
    Picture the scene: it's 1969, and the whole street is round one television.
    Take, for example, the monarch butterfly.
    Contrast this with the situation in France, where rents are capped.
    Make no mistake, the repairs will be expensive.
    Don't forget to water the basil.
    Say hello to our lightest laptop yet.
    Solve problems faster with built-in diagnostics.
    Analyse traffic, track conversions and build reports in one place.
    Write clean, maintainable code and mentor junior engineers.
    Prepare monthly accounts and provide forecasts to the board.
    Draft press releases and coordinate with outside agencies.
    Develop marketing plans for regional product launches.
    Research suppliers and negotiate contracts.
    By the end of this module you will be able to describe how volcanoes form.
    Describe the solution you'd like
    List any alternatives you've considered.
    Provide as much detail as you can, including your OS and version.
    Briefly explain your reason for returning the item.
    Give your project a name.
    Tell your pharmacist about any other medicines you take.
    Write to us at 12 Canal Street or call during office hours.
    Compose a new message
    Generate report
    Create a table with the given columns.
    List the files in a directory, sorted by size.
    Print a summary of disk usage for each argument.
    Display help and exit.
    Sort the results by date, newest first.
    Fetch the latest exchange rates and cache them for an hour.
    Check whether a number is prime.
    Produce a detached signature for the given file.
    Rewrite history so that the large file is no longer tracked.
    Trace the outline onto the fabric with chalk.
    Arrange the slices in a single layer.
    Complete the form and press Submit.
    Pick a date that suits you from the calendar.
    Highlight the cells and choose Format > Number.
    Outline your proposal in no more than two pages and post it to the grants office.
    Teach your dog to sit by holding a treat just above its nose.
    Offer water little and often.
    Spell out numbers below ten in body text.
    Rank your top three workshop choices on the sign-up sheet.
    Answer the door only if you're expecting someone.
    Let's look at a slightly harder example.
    Now run the tests again and watch them pass.
    Next, add a constructor to the class.
    Finally, sprinkle over the parsley.
    Also, make sure the lid is on tight.
    Please mind the gap between the train and the platform.
    I'd like to thank my supervisor for her patience.
    I need a bigger pot for this, mine boiled over.
    Cite this article
    Browse recipes by season or ingredient.
    Avoid direct sunlight and store below 25C.
    Use a comma before a coordinating conjunction that joins two clauses.
    Start with the corners and work towards the middle.
    Watch the full interview below.
    Support independent journalism from $1 a week.
    Book early, as the ferry sells out in August.
    Wear sturdy shoes; the path is steep in places.
    Download the worksheet and print one copy per pupil.
    Compare the two photographs, taken eighty years apart.
    Notice how the second version avoids the copy.
    Suppose you have three boxes and only one holds a prize.
    Turn to page 94 for the solutions.
    Call 999 if the person is not breathing.
    Measure twice, cut once.
    Replace the battery when the light flashes amber.
    Name: required. Description: optional, up to 200 characters.
    Summary of findings
    Poem of the week: an ode to the semicolon
    The assignment asked us to compare Stoicism with Buddhism, and I enjoyed it.
    He was asked to explain the offside rule and couldn't.
