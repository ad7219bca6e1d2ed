# Training the two models. Nothing here is needed to build, test or run the server.

TRAINING_VENV := bin/training-venv
TRAINING_PYTHON := OMP_NUM_THREADS=1 TOKENIZERS_PARALLELISM=false $(TRAINING_VENV)/bin/python

$(TRAINING_VENV)/.done: training/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

.PHONY: train train-folds check-training

train: $(TRAINING_VENV)/.done ## Train on CORPUS=dir and write the weights in internal/model (about 45 minutes)
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	$(TRAINING_PYTHON) -m training "$(CORPUS)" $(TRAIN_FLAGS)

train-folds: $(TRAINING_VENV)/.done ## Compare the screen and the encoder on left-out families of CORPUS=dir
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	$(TRAINING_PYTHON) -m training.folds "$(CORPUS)" $(TRAIN_FLAGS)

check-training: $(TRAINING_VENV)/.done ## Lint, type-check and test the training code
	$(TRAINING_PYTHON) -m ruff check training
	$(TRAINING_PYTHON) -m ruff format --check training
	$(TRAINING_PYTHON) -m mypy --config-file training/pyproject.toml training
	$(TRAINING_PYTHON) -m pytest -q -p no:cacheprovider training
