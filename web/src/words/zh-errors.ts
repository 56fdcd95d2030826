// Errors in Chinese, by the codes and values that docs/errors.md lists.
import type { Fields } from "../engine/protocol";

function tooFew({ found, certainty }: Fields): string {
  if (certainty === "sample") return "符合这些条件的题目太少见，没有找到";
  if (found === "0") return "没有符合这些条件的题目";
  return `符合这些条件的题目${certainty === "estimate" ? "大约" : ""}只有 ${found} 道`;
}

export const errors: Record<string, (values: Fields) => string> = {
  budget: () => "时间或内存用完了，还不能确定有没有解",
  not_in_range: ({ text, first, last }) => `“${text}”不是 ${first} 到 ${last} 之间的整数`,
  too_many_targets: ({ limit }) => `一张练习题最多 ${limit} 个目标`,

  not_a_number: ({ text }) => `“${text}”不是数：可以写 7、-3、1.5、1/2 或 A、J、Q、K`,
  zero_denominator: ({ text }) => `“${text}”的分母是 0`,
  ambiguous_comma: ({ text }) => `“${text}”里的逗号有歧义：小数请用点，各个数之间请用同一种分隔符`,
  rounded_number: ({ text, fraction }) => `“${text}”像是 ${fraction} 的近似值：请写成分数`,
  one_number: ({ text }) => `“${text}”只是一个数：如果每个数字是一张牌，请用空格分开`,
  not_a_range: ({ text }) => `“${text}”不是一个整数，也不是 100-999 这样的范围`,
  too_many_digits: ({ text, limit }) => `“${text}”太长了：每个数最多 ${limit} 位`,
  backward_range: ({ text }) => `“${text}”写反了：请把较小的数写在前面`,
  no_numbers: () => "请输入几个数",
  too_many_numbers: ({ count, limit }) => `最多 ${limit} 个数，现在有 ${count} 个`,
  too_few_numbers: ({ count }) => `至少要有 2 个数，现在只有 ${count} 个`,
  blank_target: () => "等号后面少了目标",

  no_operators: () => "请至少选一种运算",
  rules_conflict: ({ rule, other }) => `“${rule}”和“${other}”不能同时选`,
  rule_needs_other: ({ rule, other }) => `选了“${rule}”，就要同时选“${other}”`,

  cannot_join: () => "只有发到手的整数牌才能拼数，最多一个小数点，而且不能以 0 开头",
  impossible_move: () => "现在不能走这一步",
  unreadable_move: () => "保存的步骤已损坏",
  unplayable_rule: ({ rule }) => `“${rule}”管的是整个算式，不能一张一张地玩`,
  declared_fraction: () => "只能报整数",

  too_few_puzzles: tooFew,
  unknown_start: () => "请填写一共出过多少道，以免重复。输入最近一次的题码可以看到这个数",
  conflicting_options: ({ choice, other }) => `“${choice}”和“${other}”互相矛盾`,
  target_out_of_reach: () => "目标太大，这个牌组算不出",
  unknown_deck: ({ text }) => `看不懂“${text}”：请写范围，如 1-10，或逐张列出，如 1,2,2,5`,
  bad_deck: () => "写法有误：请写范围，如 1-10，或逐张列出，如 1,2,2,5",
  deck_too_small: ({ available, cards }) => `只有 ${available} 张牌，不够发 ${cards} 张`,
  too_many_large: ({ last }) => `每手 ${last} 张牌，最多只能有 ${last} 张`,
  census_too_large: () => "这个牌组太大，数不过来",
  bad_hand_size: ({ cards, limit }) => `每手最多 ${limit} 张牌，不能是 ${cards} 张`,
};
