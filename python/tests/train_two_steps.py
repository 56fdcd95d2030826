"""A real GRPOTrainer takes two steps with a tiny random model. ../test-trainer runs it."""

import torch
import transformers
import trl
from datasets import Dataset, concatenate_datasets
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

import make24
from make24.rewards import TrlReward

# Each token is a whole reply, so that a random model is right now and then.
REPLIES = [
    "<answer>4*6</answer>",
    "<answer>4+6</answer>",
    "<answer>6-4</answer>",
    "<answer>4*</answer>",
]
BATCH = 256  # So large that a step with no right reply, or no wrong one, never comes.


def tiny_model() -> tuple[transformers.PreTrainedModel, object]:
    words = ["<pad>", "<end>", "<word>", *REPLIES]
    vocabulary = {word: place for place, word in enumerate(words)}
    core = Tokenizer(models.WordLevel(vocabulary, unk_token="<word>"))
    core.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    core.decoder = decoders.Fuse()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=core,
        pad_token="<pad>",
        eos_token="<end>",
        chat_template="{% for message in messages %}{{ message.content }} {% endfor %}",
    )
    config = transformers.LlamaConfig(
        vocab_size=len(words),
        hidden_size=16,
        intermediate_size=16,
        num_hidden_layers=1,
        num_attention_heads=2,
        pad_token_id=0,
        bos_token_id=0,
        eos_token_id=1,
    )
    return transformers.LlamaForCausalLM(config), tokenizer


def main() -> None:
    transformers.set_seed(0)
    model, tokenizer = tiny_model()
    before = [weights.detach().clone() for weights in model.parameters()]
    puzzles = make24.dataset(3, 0, deck="4,6", cards=2, unique=False)["train"]
    other_task = Dataset.from_list([{"prompt": [{"role": "user", "content": "Hi"}]}])
    strict = TrlReward(extract="strict")
    shaped = TrlReward(extract="strict", format_credit=0.1)

    def other_reward(completions: list[object], **_: object) -> list[float]:
        return [0.0] * len(completions)

    trainer = trl.GRPOTrainer(
        model=model,
        processing_class=tokenizer,
        reward_funcs=[strict, shaped, other_reward],
        train_dataset=concatenate_datasets([puzzles, other_task]),
        args=trl.GRPOConfig(
            output_dir="run",
            max_steps=2,
            per_device_train_batch_size=BATCH,
            num_generations=BATCH // 4,
            max_completion_length=1,
            learning_rate=0.01,
            logging_steps=1,
            use_cpu=True,
            bf16=False,
            report_to="none",
            save_strategy="no",
            disable_tqdm=True,
        ),
    )
    trainer.train()

    assert trainer.state.global_step == 2
    assert not all(map(torch.equal, before, model.parameters()))
    for log in trainer.state.log_history[:2]:
        counts = {v: log[f"{strict.__name__}/{v}"] for v in make24.Verdict}
        graded = sum(counts.values())
        assert graded == BATCH * 3 // 4, "the other task's rows are not graded"
        correct = counts[make24.Verdict.CORRECT]
        wrong = counts[make24.Verdict.WRONG_VALUE]
        assert correct > 0 and wrong > 0
        for function, total in (strict, correct), (shaped, correct + 0.1 * wrong):
            assert abs(log[f"rewards/{function.__name__}/mean"] - total / graded) < 1e-5
    print(f"passed with TRL {trl.__version__}, Transformers {transformers.__version__}")


if __name__ == "__main__":
    main()
