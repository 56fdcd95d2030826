# lm-eval run --include_path examples/lm_eval --tasks make24 --model ...
task: make24
custom_dataset: !function make24_task.load
test_split: test
fewshot_split: test
output_type: generate_until
doc_to_text: "Question: {{prompt}}\nAnswer:"
doc_to_target: "<answer>{{solution or 'no solution'}}</answer>"
generation_kwargs:
  # A base model goes on to invent the next question. Neither a blank line nor </answer>
  # may stop it, since reasoning has both.
  until: ["\nQuestion:"]
  # The model's max_length must be larger, or the harness cuts the prompt. That of
  # local-completions is 2048 unless --model_args says otherwise.
  max_gen_toks: 8192
  do_sample: false
  temperature: 0
process_results: !function make24_task.grade
metric_list:
  - {metric: acc, aggregation: mean, higher_is_better: true}
  - {metric: acc_lenient, aggregation: mean, higher_is_better: true}
  - {metric: no_answer, aggregation: mean, higher_is_better: false}
metadata:
  version: 1.0
