# Words by which a manual shows that the code beside them is a sample prompt. Read by the engine.
language: en
lexicons:
  prompting: prompt{,s}, models, {a,this,any} model, model name
