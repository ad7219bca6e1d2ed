# Training the models. Nothing here is needed to build, test or run the server.

TRAINING_VENV := bin/training-venv
# Without the malloc settings, glibc hands each batch's memory back to the kernel and faults it in again.
TRAINING_PYTHON := OMP_NUM_THREADS=1 TOKENIZERS_PARALLELISM=false MALLOC_TRIM_THRESHOLD_=4000000000 \
	MALLOC_MMAP_THRESHOLD_=1000000000 $(TRAINING_VENV)/bin/python

$(TRAINING_VENV)/.done: training/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

.PHONY: train calibrate eval-model test-training lint-training

# Manuals and sayings from Debian, as more honest text. Set TRAIN_PACKAGES= to train without apt.
TRAIN_PACKAGES := fortunes fortunes-de fortunes-es fortunes-it git-doc zsh-doc
TRAIN_EXTRA := $(addprefix bin/training-text/,$(TRAIN_PACKAGES))
TRAIN = $(TRAINING_PYTHON) -m training "$(CORPUS)" --extra $(TRAIN_EXTRA) $(TRAIN_FLAGS)

bin/training-text/%:
	mkdir -p $(@D)
	cd $(@D) && apt-get download $* && dpkg -x $*_*.deb $*.partial && mv $*.partial $*

# One process a core. The steps are locked and kept, so whichever process needs one first does it.
train: $(TRAINING_VENV)/.done $(TRAIN_EXTRA) ## Train on CORPUS=dir and write the weights in internal/model (it resumes)
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	trap 'kill $$! 2>/dev/null || true' EXIT; $(TRAIN) --only reviewer & $(TRAIN)

calibrate: bin/scanserver ## Fit the built-in thresholds on CORPUS=dir, and print them
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	bin/scanserver calibrate --margin 0 --blocked 0.03% --suspicious 0.2% \
		"$(CORPUS)/check" "$(CORPUS)/train/real-tool-descriptions.jsonl.gz"

eval-model: $(TRAINING_VENV)/.done bin/scanserver ## Measure recall and false alarms on CORPUS=dir and the text left out of training
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	bin/scanserver eval "$(CORPUS)/check"
	$(TRAINING_PYTHON) -m training.probes "$(CORPUS)" | bin/scanserver eval -

test-training: $(TRAINING_VENV)/.done ## Test the training code (installs PyTorch, so CI leaves it out)
	$(TRAINING_PYTHON) -m pytest -q -p no:cacheprovider training

lint-training: $(PY_NEWEST)/.done ## Lint and type-check the Python in training/ and bench/
	$(PY_NEWEST)/bin/ruff check --config training/pyproject.toml training bench
	$(PY_NEWEST)/bin/ruff format --check --config training/pyproject.toml training bench
	$(PY_NEWEST)/bin/mypy --config-file training/pyproject.toml training bench
