// Why an answer or a move is wrong, in Chinese, by the codes of include/make24/cause.hpp.
import type { Cause, Value } from "../engine/protocol";

function wrongNumbers({ unknown, overused, unused, partly_used }: Cause): string {
  const untouched = unused.filter((value) => !partly_used.includes(value));
  const clause = (values: Value[], fault: string) =>
    values.length > 0 && `${values.join("、")} ${fault}`;
  return [
    clause(unknown, "不在给出的数里"),
    clause(overused, "用多了"),
    clause(untouched, "还没有用"),
    clause(partly_used, "还没有用完"),
  ]
    .filter(Boolean)
    .join("，");
}

export const causes: Record<string, (cause: Cause) => string> = {
  empty: () => "还没有写答案",
  not_found: () => "没有找到最终答案",
  unexpected_text: ({ text }) => `看不懂“${text}”，请只写数字、加减乘除和括号`,
  expected_number: ({ text }) => (text ? `“${text}”前面少了一个数` : "末尾少了一个数"),
  expected_operator: ({ text }) => `“${text}”前面少了运算符`,
  unclosed_bracket: ({ text }) => `括号“${text}”没有闭合`,
  unmatched_bracket: ({ text }) => `括号“${text}”没有配对的左括号`,
  too_long: () => "答案太长：算式最多 4096 个字符，最多 100 步",
  too_deep: () => "括号最多只能套 100 层",
  power: ({ text }) => `不能用乘方（${text}）`,
  root: ({ text }) => `不能用开方（${text}）`,
  factorial: ({ text }) => `不能用阶乘（${text}）`,
  percent: ({ text }) => `不能用取余或百分号（${text}）`,
  floor_division: ({ text }) => `不能用整除（${text}）`,
  function: ({ text }) => `不能用函数（${text}）`,
  unary_minus: ({ text }) => `不能写 ${text}：减号只能放在两个数之间`,
  operator_not_allowed: ({ text }) => `这一局不能用 ${text}`,
  division_by_zero: ({ text }) => `${text} 的除数是 0`,
  fraction: ({ text, value }) => `${text} 等于 ${value}，但每一步的结果都必须是整数`,
  negative: ({ text, value }) => `${text} 等于 ${value}，但每一步的结果都不能是负数`,
  out_of_order: () => "各个数必须保持给出的顺序",
  not_left_to_right: ({ text }) => `${text} 不是从左往右算：每一步只能用当前结果和下一个数`,
  wrong_numbers: wrongNumbers,
  false_equality: ({ text, value, expected }) => `${text} 等于 ${value}，不是 ${expected}`,
  rounded: ({ text, value }) => `${text} 的准确值是 ${value}，请保留分数，不要取近似值`,
  not_target: ({ value, expected }) => `算出来是 ${value}，不是 ${expected}`,
  dead_end: ({ expected }) => `剩下的数算不出 ${expected} 了`,
  solved: ({ value }) => `正好是 ${value}`,
  no_solution: ({ expected, value }) =>
    `${value ? `只要每一步都不超过 ${value}，就` : ""}确实算不出 ${expected}`,
  valid_step: () => "这一步没有错",
  solution_exists: ({ expected }) => `其实有办法算出 ${expected}`,
  only_reasoning: () => "只有思考过程，没有答案",
  unclosed_answer: () => "答案的标签没有闭合",
  several_answers: () => "写了不止一个答案，请只留一个",
  not_one_expression: () => "答案里应该恰好有一个算式",
  unfinished: () => "答案后面还有文字，可能是没有写完的思考过程",
  past_max_value: ({ text, expected }) => `${text} 的结果超过了上限 ${expected}`,
  irrational: ({ text }) => `${text} 的结果不是整数，也不是分数`,
  undefined: ({ text }) => `${text} 没有意义`,
  needs_brackets: ({ text }) => `${text} 必须加括号，但这一局不能用括号`,
  no_calculation: () => "这一局必须有运算，只写一个数不算",
  too_large: ({ text }) => `${text} 的结果太大，无法计算`,
  inexact: ({ text }) => `${text} 的结果无法精确计算`,
};
