# Training the models. Nothing here is needed to build, test or run the server.

TRAINING_VENV := bin/training-venv
TRAINING_PYTHON := OMP_NUM_THREADS=1 TOKENIZERS_PARALLELISM=false $(TRAINING_VENV)/bin/python

$(TRAINING_VENV)/.done: training/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

.PHONY: train eval-model test-training lint-training

train: $(TRAINING_VENV)/.done ## Train on CORPUS=dir and write the weights in internal/model (minutes on a GPU)
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	$(TRAINING_PYTHON) -m training.materials "$(CORPUS)"
	$(TRAINING_PYTHON) -m training $(TRAIN_FLAGS)

eval-model: $(TRAINING_VENV)/.done bin/scanserver ## Measure recall and false alarms on CORPUS=dir and the held-out text
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	bin/scanserver eval "$(CORPUS)/check"
	$(TRAINING_PYTHON) -m training.probes "$(CORPUS)" | bin/scanserver eval -

test-training: $(TRAINING_VENV)/.done ## Test the training code (installs PyTorch, so CI leaves it out)
	$(TRAINING_PYTHON) -m pytest -q -p no:cacheprovider training

lint-training: $(PY_NEWEST)/.done ## Lint and type-check the Python in training/ and bench/
	$(PY_NEWEST)/bin/ruff check --config training/pyproject.toml training bench
	$(PY_NEWEST)/bin/ruff format --check --config training/pyproject.toml training bench
	$(PY_NEWEST)/bin/mypy --config-file training/pyproject.toml training bench
