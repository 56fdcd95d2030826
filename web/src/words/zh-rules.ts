/** The engine's switches and limits in Chinese, by flag. */
export const rules: Record<string, string> = {
  "no-fractions": "每一步都是整数",
  "no-negatives": "中间不出现负数",
  subset: "数可以不用完",
  "keep-order": "保持数的顺序",
  "left-to-right": "只能从左往右算",
  powers: "可以用乘方",
  factorials: "可以用阶乘",
  roots: "可以开平方",
  "unary-minus": "可以用负号",
  join: "可以拼数",
  "decimal-point": "可以用小数点",
  "no-brackets": "不能用括号",
  flat: "从左往右写，不分运算先后",
  fewest: "用的数越少越好",
  "max-value": "中间结果的上限",
};
