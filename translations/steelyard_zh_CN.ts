<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Core</name>
    <message>
        <source>  And %1 more.
</source>
        <translation>  另有 %1 项。
</translation>
    </message>
    <message>
        <source>  To reproduce: %1
</source>
        <translation>  复现方法：%1
</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2 of %3 is removed</source>
        <translation>%3 的 %1 %2 已被删除</translation>
    </message>
    <message>
        <source>%1 %2 of %3 is reused by %4</source>
        <translation>%3 的 %1 %2 被 %4 复用</translation>
    </message>
    <message>
        <source>%1 %2, item level %3</source>
        <translation>%1 %2，物品等级 %3</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 (95% interval: %2 to %3)</source>
        <translation>%1（95% 置信区间：%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 (called from line %2)</source>
        <translation>%1（由第 %2 行调用）</translation>
    </message>
    <message>
        <source>%1 (dashed: before)</source>
        <translation>%1（虚线为改动前）</translation>
    </message>
    <message>
        <source>%1 (first %2 of %3)</source>
        <translation>%1（前 %2 项，共 %3 项）</translation>
    </message>
    <message>
        <source>%1 (there is %2 in it)</source>
        <translation>%1（其中有%2）</translation>
    </message>
    <message>
        <source>%1 (there is %2 in it; type '%3' instead)</source>
        <translation>%1（其中有%2；请改为输入“%3”）</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>%1 Its interval, %2 to %3, straddles the bound.</source>
        <translation>%1其置信区间（%2 至 %3）跨越了边界。</translation>
    </message>
    <message>
        <source>%1 The move is within sampling noise; sample more.</source>
        <translation>%1该变动在抽样噪声范围内；请加大样本量。</translation>
    </message>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1 已存在</translation>
    </message>
    <message>
        <source>%1 already holds a %2 stone</source>
        <translation>%1 处已有%2子</translation>
    </message>
    <message>
        <source>%1 an attempt</source>
        <translation>每次%1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>%1 and %2 are one file, so saving one would undo the other</source>
        <translation>%1 和 %2 是同一个文件，保存一个会覆盖另一个</translation>
    </message>
    <message>
        <source>%1 and %2 do not belong together: %3</source>
        <translation>%1 和 %2 不属于同一组：%3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 项</translation>
    </message>
    <message>
        <source>%1 are shown: the largest, and one for each study.</source>
        <translation>这里显示 %1 项：变化最大的，以及每个监测项各一项。</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>最终的 %1</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1×10⁹</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 随 %2 的变化</translation>
    </message>
    <message>
        <source>%1 can never roll: it has no tiers</source>
        <translation>%1 永远不会出现：它没有任何档位</translation>
    </message>
    <message>
        <source>%1 can never roll: no base suits its slots and classes and gives it a weight above 0</source>
        <translation>%1 永远不会出现：没有底材既符合它的部位和职业，又给它大于 0 的权重</translation>
    </message>
    <message>
        <source>%1 can never roll: no rarity that it allows has room for it</source>
        <translation>%1 永远不会出现：它允许的稀有度都没有留给它的词缀位</translation>
    </message>
    <message>
        <source>%1 can never roll: the pack has no rarities yet</source>
        <translation>%1 永远不会出现：配置包中还没有稀有度</translation>
    </message>
    <message>
        <source>%1 cannot be %2: %3</source>
        <translation>%1 不能取 %2：%3</translation>
    </message>
    <message>
        <source>%1 cannot be added, because what it would go in is not a map</source>
        <translation>无法添加 %1，因为它的上级不是映射</translation>
    </message>
    <message>
        <source>%1 cannot be at +%2: it has no upgrade track</source>
        <translation>%1 不能是 +%2：它没有强化路线</translation>
    </message>
    <message>
        <source>%1 cannot be at +%2: its upgrade track, %3, has a max_level of %4</source>
        <translation>%1 不能是 +%2：它的强化路线 %3 的 max_level 是 %4</translation>
    </message>
    <message>
        <source>%1 cannot be made: the only source is a loop of facilities that uses up as much as it makes, or more</source>
        <translation>无法产出 %1：唯一的来源是一个设施循环，而它的消耗不少于产出</translation>
    </message>
    <message>
        <source>%1 cannot draw a rarity: %2</source>
        <translation>%1 无法抽取稀有度：%2</translation>
    </message>
    <message>
        <source>%1 cannot draw a rarity: none has a weight above 0 there</source>
        <translation>%1 无法抽取稀有度：那里没有权重大于 0 的稀有度</translation>
    </message>
    <message>
        <source>%1 cannot go at position %2; the last is %3</source>
        <translation>%1 不能放到位置 %2；最后一个位置是 %3</translation>
    </message>
    <message>
        <source>%1 cannot have %2: %3</source>
        <translation>%1 不能带有 %2：%3</translation>
    </message>
    <message>
        <source>%1 cannot roll on this item: %2</source>
        <translation>%1 不会出现在这件装备上：%2</translation>
    </message>
    <message>
        <source>%1 cannot roll: %2.</source>
        <translation>%1 不会出现：%2。</translation>
    </message>
    <message>
        <source>%1 combinations were tried, and none fails.</source>
        <translation>共试了 %1 种组合，全部通过。</translation>
    </message>
    <message>
        <source>%1 comes after the end of the game</source>
        <translation>%1 出现在终局之后</translation>
    </message>
    <message>
        <source>%1 comes from Steelyard %2, and this is %3; merge it with the version that played it</source>
        <translation>%1 来自 Steelyard %2，而当前版本是 %3；请用生成它的版本合并</translation>
    </message>
    <message>
        <source>%1 could not tell '%2' from %3</source>
        <translation>%1 将无法区分“%2”和 %3</translation>
    </message>
    <message>
        <source>%1 cut the output of %2</source>
        <translation>%1 降低了 %2 的产出</translation>
    </message>
    <message>
        <source>%1 deals %2 damage a second (95% interval: %3 to %4).</source>
        <translation>%1 每秒造成 %2 点伤害（95% 置信区间：%3 至 %4）。</translation>
    </message>
    <message>
        <source>%1 drops here, but never as %2: %3.</source>
        <translation>%1 会在这里掉落，但不会是 %2：%3。</translation>
    </message>
    <message>
        <source>%1 drops no items: %2</source>
        <translation>%1 不掉落装备：%2</translation>
    </message>
    <message>
        <source>%1 drops no items: %2.</source>
        <translation>%1 不掉落装备：%2。</translation>
    </message>
    <message>
        <source>%1 drops nothing: none of its entries has a weight above 0</source>
        <translation>%1 不掉落任何东西：它的掉落项权重都不大于 0</translation>
    </message>
    <message>
        <source>%1 exists already</source>
        <translation>%1 已存在</translation>
    </message>
    <message>
        <source>%1 forfeited %2 of its games: %3.</source>
        <translation>%1 有 %2 局被判负：%3。</translation>
    </message>
    <message>
        <source>%1 forfeited more games, which the table of forfeits lists.</source>
        <translation>%1 还有其他被判负的对局，详见判负表。</translation>
    </message>
    <message>
        <source>%1 forfeited the game: %2.</source>
        <translation>%1 被判负：%2。</translation>
    </message>
    <message>
        <source>%1 give or take %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>%1 goes beyond the track's `max_level` of %2</source>
        <translation>%1 超出了该路线的 `max_level`（%2）</translation>
    </message>
    <message>
        <source>%1 goes up to level %2, not %3</source>
        <translation>%1 最高只到 %2 级，到不了 %3 级</translation>
    </message>
    <message>
        <source>%1 has %2 items, so the next is number %2, not %3</source>
        <translation>%1 有 %2 项，下一项的序号应是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>%1 has %2, but the conflict group %3 allows only %4 of them</source>
        <translation>%1 带有 %2，但互斥组 %3 只允许其中的 %4 条</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read</source>
        <translation>%1 在读取之后已在磁盘上被修改</translation>
    </message>
    <message>
        <source>%1 has errors, so it cannot be compared: %2</source>
        <translation>%1 有错误，无法对比：%2</translation>
    </message>
    <message>
        <source>%1 has fixed affixes</source>
        <translation>%1 的词缀是固定的</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 YAML and Lua files; is it a pack's folder?</source>
        <translation>%1 中的 YAML 和 Lua 文件超过了 %2 个的上限；这是配置包的文件夹吗？</translation>
    </message>
    <message>
        <source>%1 has no `weight`, but %2 has; give every type one, or none</source>
        <translation>%1 没有 `weight`，而 %2 有；所有类型要么都填，要么都不填</translation>
    </message>
    <message>
        <source>%1 has no field '%2'</source>
        <translation>%1 没有字段“%2”</translation>
    </message>
    <message>
        <source>%1 has no income of %2, which %3 costs from level %4 to %5</source>
        <translation>%1 没有 %2 的收入，而 %3 从 %4 级到 %5 级需要它</translation>
    </message>
    <message>
        <source>%1 has no tier '%2'</source>
        <translation>%1 没有档位“%2”</translation>
    </message>
    <message>
        <source>%1 has no value from %2 up to %3</source>
        <translation>%1 在 %2 至 %3 之间没有可取的值</translation>
    </message>
    <message>
        <source>%1 has too many different attempts to work out, over %2; lower its `max_level` or its `pity_drops`</source>
        <translation>%1 的不同尝试太多，超过 %2 种，无法计算；请降低它的 `max_level` 或 `pity_drops`</translation>
    </message>
    <message>
        <source>%1 holds YAML files already (%2); choose a new or empty folder</source>
        <translation>%1 中已有 YAML 文件（%2）；请选择新的或空的文件夹</translation>
    </message>
    <message>
        <source>%1 holds no IDs; pack.get reads it</source>
        <translation>%1 中没有 ID；请用 pack.get 读取</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 in each case</source>
        <translation>各组合的 %1</translation>
    </message>
    <message>
        <source>%1 is %2 (expected: %3).</source>
        <translation>%1 为 %2（预期：%3）。</translation>
    </message>
    <message>
        <source>%1 is %2 when %3, but must be at least %4</source>
        <translation>当 %3 时 %1 为 %2，但它不能小于 %4</translation>
    </message>
    <message>
        <source>%1 is %2 when %3, but must be at most %4</source>
        <translation>当 %3 时 %1 为 %2，但它不能大于 %4</translation>
    </message>
    <message>
        <source>%1 is %2, but should be %3.</source>
        <translation>%1 为 %2，但应为 %3。</translation>
    </message>
    <message>
        <source>%1 is %2. Of %3 values, each moved by %4%, %5 change it.</source>
        <translation>%1 为 %2。将 %3 个数值各调整 %4%，其中 %5 个会影响它。</translation>
    </message>
    <message>
        <source>%1 is a link that leads back to itself</source>
        <translation>%1 是一个指回自身的链接</translation>
    </message>
    <message>
        <source>%1 is a list, whose items count from 0; '%2' is not one</source>
        <translation>%1 是列表，序号从 0 开始；“%2”不是有效的序号</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, and a pack has only plain files</source>
        <translation>%1 是管道或设备，而配置包只能包含普通文件</translation>
    </message>
    <message>
        <source>%1 is always %2</source>
        <translation>%1 固定为 %2</translation>
    </message>
    <message>
        <source>%1 is an item of a list, and has no key</source>
        <translation>%1 是列表项，没有键</translation>
    </message>
    <message>
        <source>%1 is at the end of its range; a wider one may help.</source>
        <translation>%1 已到取值范围的边界；放宽范围也许有帮助。</translation>
    </message>
    <message>
        <source>%1 is more than a certainty; did you mean %1%?</source>
        <translation>%1 超过了 100%；是想写 %1% 吗？</translation>
    </message>
    <message>
        <source>%1 is new, so its change cannot be judged.</source>
        <translation>%1 是新指标，无法判定其变化。</translation>
    </message>
    <message>
        <source>%1 is not a number here</source>
        <translation>%1 在这里不是数值</translation>
    </message>
    <message>
        <source>%1 is not a number of the game, so it cannot be varied</source>
        <translation>%1 不是游戏数值，不能调整</translation>
    </message>
    <message>
        <source>%1 is not a pack: it has no .yaml or .yml file</source>
        <translation>%1 不是配置包：其中没有 .yaml 或 .yml 文件</translation>
    </message>
    <message>
        <source>%1 is not a position in a list</source>
        <translation>%1 不是列表中的位置</translation>
    </message>
    <message>
        <source>%1 is not a record, a tier or a parameter</source>
        <translation>%1 不是条目、档位或参数</translation>
    </message>
    <message>
        <source>%1 is not a whole shard; did its job finish?</source>
        <translation>%1 不是完整的分片；它的任务跑完了吗？</translation>
    </message>
    <message>
        <source>%1 is not in a git repository that can be read</source>
        <translation>%1 不在可读取的 git 仓库中</translation>
    </message>
    <message>
        <source>%1 is not shown to be stronger than %2: it scores %3 against it.</source>
        <translation>尚不能证明 %1 强于 %2：对其得分率为 %3。</translation>
    </message>
    <message>
        <source>%1 is off the %2 board</source>
        <translation>%1 在 %2 的棋盘之外</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>%1 在棋盘之外</translation>
    </message>
    <message>
        <source>%1 is one value, with no '%2' inside it</source>
        <translation>%1 是单个值，其中没有“%2”</translation>
    </message>
    <message>
        <source>%1 is read-only</source>
        <translation>%1 是只读文件</translation>
    </message>
    <message>
        <source>%1 is replaced by another path that is varied</source>
        <translation>%1 会被另一个要调整的路径覆盖</translation>
    </message>
    <message>
        <source>%1 is rolled too often to count: over %2 times an hour</source>
        <translation>%1 的抽取过于频繁，无法统计：每小时超过 %2 次</translation>
    </message>
    <message>
        <source>%1 is stronger than %2, and scores %3 against it.</source>
        <translation>%1 强于 %2，对其得分率为 %3。</translation>
    </message>
    <message>
        <source>%1 is taken or off the board</source>
        <translation>%1 已有棋子或在棋盘之外</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 被重复调整</translation>
    </message>
    <message>
        <source>%1 is written in several places, so it cannot be set as one</source>
        <translation>%1 分散写在多处，不能整体设置</translation>
    </message>
    <message>
        <source>%1 items have no affixes</source>
        <translation>%1 装备没有词缀</translation>
    </message>
    <message>
        <source>%1 items have no room for its type, %2</source>
        <translation>%1 装备没有留给 %2 类型的词缀位</translation>
    </message>
    <message>
        <source>%1 leads outside the pack's folder; put the file itself in the pack, and not a link</source>
        <translation>%1 指向配置包文件夹之外；请把文件本身放入配置包，不要用链接</translation>
    </message>
    <message>
        <source>%1 lost %2 of its batches to %3</source>
        <translation>%1 因%3损失了 %2 的批次</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 百万</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 missed %2 of its batches for %3</source>
        <translation>%1 因%3少做了 %2 的批次</translation>
    </message>
    <message>
        <source>%1 moves it most.</source>
        <translation>%1 的影响最大。</translation>
    </message>
    <message>
        <source>%1 must be a number, not '%2'</source>
        <translation>%1 必须是数字，不能是“%2”</translation>
    </message>
    <message>
        <source>%1 never drops here: %2.</source>
        <translation>%1 不会在这里掉落：%2。</translation>
    </message>
    <message>
        <source>%1 of %2 combinations</source>
        <translation>%2 种组合中的 %1 种</translation>
    </message>
    <message>
        <source>%1 of %2 combinations fail.</source>
        <translation>%2 种组合中有 %1 种未通过。</translation>
    </message>
    <message>
        <source>%1 of %2 runs starved (95% interval: %3 to %4).</source>
        <translation>%2 轮中有 %1 轮发生饥荒（95% 置信区间：%3 至 %4）。</translation>
    </message>
    <message>
        <source>%1 of it did not fit in the store</source>
        <translation>其中 %1 因仓库已满而溢出</translation>
    </message>
    <message>
        <source>%1 of items match, or 1 in %2.</source>
        <translation>%1 的装备符合条件，即每 %2 件出一件。</translation>
    </message>
    <message>
        <source>%1 of players have one within %2.</source>
        <translation>%1 的玩家能在 %2内刷到。</translation>
    </message>
    <message>
        <source>%1 of players lose at least one item, and the mean loss is %2.</source>
        <translation>%1 的玩家至少会碎掉一件装备，平均损失 %2 件。</translation>
    </message>
    <message>
        <source>%1 of the sampled items match (95% interval: %2 to %3), or 1 in %4.</source>
        <translation>抽样装备中有 %1 符合条件（95% 置信区间：%2 至 %3），即每 %4 件出一件。</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation>%1 个通过，%2 个未通过</translation>
    </message>
    <message>
        <source>%1 quadrillion</source>
        <translation>%1 千万亿</translation>
    </message>
    <message>
        <source>%1 raised the need for %2</source>
        <translation>%1 提高了对 %2 的需求</translation>
    </message>
    <message>
        <source>%1 ran out at %2: %3.</source>
        <translation>%1 在 %2 耗尽：%3。</translation>
    </message>
    <message>
        <source>%1 requires %2 %3, and without it the character has %4</source>
        <translation>%1 需求%2 %3，而角色不穿它时只有 %4</translation>
    </message>
    <message>
        <source>%1 requires level %2, and the character is at level %3</source>
        <translation>%1 需求等级 %2，而角色是 %3 级</translation>
    </message>
    <message>
        <source>%1 requires the quest %2, which is not among the character's quests</source>
        <translation>%1 需要完成任务 %2，而角色还没有完成</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>抽取 %1 次</translation>
    </message>
    <message>
        <source>%1 runs from %2 (%3) to %4 (%5).</source>
        <translation>%1 从 %2（%3）变化到 %4（%5）。</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>累计%1</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1 始终为 %2。</translation>
    </message>
    <message>
        <source>%1 takes only whole numbers.</source>
        <translation>%1 只能取整数。</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 万亿</translation>
    </message>
    <message>
        <source>%1 was changed after it was written</source>
        <translation>%1 在写出之后被改动过</translation>
    </message>
    <message>
        <source>%1 was deleted or moved after it was read</source>
        <translation>%1 在读取之后被删除或移动了</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3, and may move by %4% of that.</source>
        <translation>%1 从 %2 变为 %3，允许的变动幅度是 %4%。</translation>
    </message>
    <message>
        <source>%1 went with its anchor</source>
        <translation>%1 随其锚点一起被删除了</translation>
    </message>
    <message>
        <source>%1 with uncommitted changes</source>
        <translation>%1（含未提交的改动）</translation>
    </message>
    <message>
        <source>%1% less %2</source>
        <translation>%2额外降低 %1%</translation>
    </message>
    <message>
        <source>%1% more %2</source>
        <translation>%2额外提高 %1%</translation>
    </message>
    <message>
        <source>%1%2 %3</source>
        <translation>%3 %1%2</translation>
    </message>
    <message>
        <source>%1%2% %3</source>
        <translation>%3 %1%2%</translation>
    </message>
    <message>
        <source>%1(game) must return text, such as "h8", but returned %2</source>
        <translation>%1(game) 必须返回文本（如 "h8"），却返回了 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, %2 not judged</source>
        <translation>%1，%2 个未判定</translation>
    </message>
    <message>
        <source>%1, %2 with a warning</source>
        <translation>%1，%2 个有警告</translation>
    </message>
    <message>
        <source>%1, %2, item level %3</source>
        <translation>%1，%2，物品等级 %3</translation>
    </message>
    <message>
        <source>%1, and with unsaved edits</source>
        <translation>%1，另有未保存的修改</translation>
    </message>
    <message>
        <source>%1, at item level %2 with %3 magic find, drops %4 items an hour.</source>
        <translation>%1 在物品等级 %2、寻宝值 %3 时，每小时掉落 %4 件装备。</translation>
    </message>
    <message>
        <source>%1, column “%2”: %3</source>
        <translation>%1，“%2”列：%3</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>%1, from level %2 to %3, takes %4 attempts on average.</source>
        <translation>%1 从 %2 级强化到 %3 级，平均需要尝试 %4 次。</translation>
    </message>
    <message>
        <source>%1, item level %2</source>
        <translation>%1，物品等级 %2</translation>
    </message>
    <message>
        <source>%1, set bonus for %2</source>
        <translation>%1，%2 件套加成</translation>
    </message>
    <message>
        <source>%1, with %2% from +%3</source>
        <translation>%1，含强化 +%3 的 %2%</translation>
    </message>
    <message>
        <source>%1,%2 from the centre is off the %3 board</source>
        <translation>相对天元的 %1,%2 在 %3 的棋盘之外</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>%1: %2 of players finish within %3.</source>
        <translation>%1：%2 的玩家能在 %3 以内完成。</translation>
    </message>
    <message>
        <source>%1: %2 of the %3 affixes can roll, and an item has %4 on average.</source>
        <translation>%1：%3 条词缀中有 %2 条可能出现，平均每件 %4 条。</translation>
    </message>
    <message>
        <source>%1: %2, level %3; items worn: %4.</source>
        <translation>%1：%2，%3 级；穿戴 %4 件装备。</translation>
    </message>
    <message>
        <source>%1: balance report</source>
        <translation>%1：平衡性报告</translation>
    </message>
    <message>
        <source>%1: earning it all takes %2 on average, and %3 is the slowest to come.</source>
        <translation>%1：全部攒够平均需要 %2，其中%3来得最慢。</translation>
    </message>
    <message>
        <source>%1: earning the %3 takes %2 on average.</source>
        <translation>%1：攒够%3平均需要 %2。</translation>
    </message>
    <message>
        <source>%1: half of all players need up to about %2, but one in ten needs more than %3, and one in a hundred more than %4.</source>
        <translation>%1：一半玩家的花费不超过约 %2，但十分之一的玩家超过 %3，百分之一的玩家超过 %4。</translation>
    </message>
    <message>
        <source>%1: median and middle 90% of %2 runs</source>
        <translation>%1：%2 轮的中位数与中间 90% 区间</translation>
    </message>
    <message>
        <source>%1: median, and 9 players in 10</source>
        <translation>%1：中位数与九成玩家的范围</translation>
    </message>
    <message>
        <source>%1: p50 to p99</source>
        <translation>%1：p50 至 p99</translation>
    </message>
    <message>
        <source>%1: the file is empty</source>
        <translation>%1：文件为空</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2：%3</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1; `change` needs --against</source>
        <translation>%1；`change` 需要 --against</translation>
    </message>
    <message>
        <source>%1; a decimal comma, or a comma outside quotes, may have split a cell</source>
        <translation>%1；可能是小数逗号或引号外的逗号把一个单元格分开了</translation>
    </message>
    <message>
        <source>%1; choose from: %2</source>
        <translation>%1；可选：%2</translation>
    </message>
    <message>
        <source>%1; did you mean '%2'?</source>
        <translation>%1；是想写“%2”吗？</translation>
    </message>
    <message>
        <source>%1; it was removed, or the item is from another pack or a later version</source>
        <translation>%1；它可能已被删除，或这件装备来自别的配置包或更新的版本</translation>
    </message>
    <message>
        <source>%1; the nearest is '%2'</source>
        <translation>%1；最接近的是“%2”</translation>
    </message>
    <message>
        <source>%1; within noise: %2</source>
        <translation>%1；在噪声范围内：%2</translation>
    </message>
    <message>
        <source>'%' cannot stand here; write 0.8 for a share of 80%, or mod(a, b) for a remainder</source>
        <translation>这里不能用“%”；80% 请写成 0.8，求余请用 mod(a, b)</translation>
    </message>
    <message>
        <source>'%1' cannot be a substitute for itself</source>
        <translation>“%1”不能作为自己的替代品</translation>
    </message>
    <message>
        <source>'%1' cannot be an ID: an ID has no spaces, and none of . : , = /</source>
        <translation>“%1”不能用作 ID：ID 不能含有空格和 . : , = /</translation>
    </message>
    <message>
        <source>'%1' cannot be made: %2, which it takes</source>
        <translation>无法产出“%1”：%2，而这是它的原料</translation>
    </message>
    <message>
        <source>'%1' cannot be the name of a C++ namespace</source>
        <translation>“%1”不能用作 C++ 命名空间的名称</translation>
    </message>
    <message>
        <source>'%1' cannot be the name of a file in the pack</source>
        <translation>“%1”不能用作配置包中的文件名</translation>
    </message>
    <message>
        <source>'%1' cannot play: %2</source>
        <translation>“%1”无法下棋：%2</translation>
    </message>
    <message>
        <source>'%1' costs %2 '%3', but no colony can store more than %4</source>
        <translation>“%1”需要 %2 个“%3”，但任何殖民地最多只能存 %4</translation>
    </message>
    <message>
        <source>'%1' costs %2 '%3', but the colony can store only %4 by this step</source>
        <translation>“%1”需要 %2 个“%3”，但殖民地到这一步时只能存 %4</translation>
    </message>
    <message>
        <source>'%1' costs %2 '%3', but the colony cannot get that much by this step</source>
        <translation>“%1”需要 %2 个“%3”，但殖民地到这一步时还得不到这么多</translation>
    </message>
    <message>
        <source>'%1' costs %2 '%3', which the colony cannot get without '%1' itself</source>
        <translation>“%1”需要 %2 个“%3”，而殖民地没有“%1”就得不到这种资源</translation>
    </message>
    <message>
        <source>'%1' does more than %2 seconds of work in a tick</source>
        <translation>“%1”在一帧内的工作量超过了 %2 秒</translation>
    </message>
    <message>
        <source>'%1' has a comma; write decimals with a point, and thousands as 1000 or 1_000</source>
        <translation>“%1”中有逗号；小数请用小数点，千位请写成 1000 或 1_000</translation>
    </message>
    <message>
        <source>'%1' has no finite value</source>
        <translation>“%1”算不出有限的值</translation>
    </message>
    <message>
        <source>'%1' has no finite value when %2</source>
        <translation>当 %2 时，“%1”算不出有限的值</translation>
    </message>
    <message>
        <source>'%1' has no letter or digit to make an ID of</source>
        <translation>“%1”中没有可用来生成 ID 的字母或数字</translation>
    </message>
    <message>
        <source>'%1' has no value; write it as 'key: value'</source>
        <translation>“%1”没有值；请写成“key: value”</translation>
    </message>
    <message>
        <source>'%1' has too many arguments; write decimals with a point, not a comma</source>
        <translation>“%1”的参数太多；小数请用小数点，不要用逗号</translation>
    </message>
    <message>
        <source>'%1' is a Lua player, and its script cannot be read here</source>
        <translation>“%1”是 Lua 棋手，而这里无法读取它的脚本</translation>
    </message>
    <message>
        <source>'%1' is a percentage, but this is not a chance; write the plain number</source>
        <translation>“%1”是百分数，但这里不是概率；请直接写数字</translation>
    </message>
    <message>
        <source>'%1' is ambiguous: its point or comma may mark decimals, or it may be %2</source>
        <translation>“%1”有歧义：其中的点或逗号可能是小数点，这个数也可能是 %2</translation>
    </message>
    <message>
        <source>'%1' is consumed by '%2' but never produced</source>
        <translation>“%1”被“%2”消耗，却没有任何产出</translation>
    </message>
    <message>
        <source>'%1' is given twice: at %2 and at %3</source>
        <translation>“%1”重复定义：在 %2 和 %3</translation>
    </message>
    <message>
        <source>'%1' is in a column that has no heading</source>
        <translation>“%1”所在的列没有列标题</translation>
    </message>
    <message>
        <source>'%1' is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>'%1' is not PATH=VALUE</source>
        <translation>“%1”不符合 PATH=VALUE 的格式</translation>
    </message>
    <message>
        <source>'%1' is not a colour; write it like "#2e9e5b"</source>
        <translation>“%1”不是颜色；请写成 "#2e9e5b" 这样</translation>
    </message>
    <message>
        <source>'%1' is not a git revision</source>
        <translation>“%1”不是 git 版本</translation>
    </message>
    <message>
        <source>'%1' is not a level, or a range such as 10-14</source>
        <translation>“%1”不是等级，也不是 10-14 这样的范围</translation>
    </message>
    <message>
        <source>'%1' is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>'%1' is not a point; write a column letter and a row number, such as h8</source>
        <translation>“%1”不是棋盘上的点；请写列字母加行号，如 h8</translation>
    </message>
    <message>
        <source>'%1' is not allowed here</source>
        <translation>这里不能使用“%1”</translation>
    </message>
    <message>
        <source>'%1' is not among the choices here</source>
        <translation>“%1”不在这里的可选项中</translation>
    </message>
    <message>
        <source>'%1' is not another record of %2</source>
        <translation>“%1”不是 %2 中的另一个条目</translation>
    </message>
    <message>
        <source>'%1' is not one of add, percent and more</source>
        <translation>“%1”不是 add、percent、more 之一</translation>
    </message>
    <message>
        <source>'%1' is not the path of a field</source>
        <translation>“%1”不是字段的路径</translation>
    </message>
    <message>
        <source>'%1' is one value, but this column takes {key: value} pairs</source>
        <translation>“%1”是单个值，但这一列需要 {key: value} 形式的键值对</translation>
    </message>
    <message>
        <source>'%1' is out of place in the formula</source>
        <translation>“%1”不应出现在公式的这个位置</translation>
    </message>
    <message>
        <source>'%1' is read as one ID; a list is written [%1]</source>
        <translation>“%1”会被当作一个 ID；列表请写成 [%1]</translation>
    </message>
    <message>
        <source>'%1' may be a row of totals; delete the row or, if it is a record, move it up</source>
        <translation>“%1”可能是合计行；请删除此行，若它确是条目，请将它上移</translation>
    </message>
    <message>
        <source>'%1' must be a map from ID to record</source>
        <translation>“%1”必须是从 ID 到条目的映射</translation>
    </message>
    <message>
        <source>'%1' must be a map, written as 'key: value' lines or {key: value}</source>
        <translation>“%1”必须是映射，写成多行“key: value”或 {key: value}</translation>
    </message>
    <message>
        <source>'%1' must end in 1 for an own stone or 2 for the opponent's</source>
        <translation>“%1”必须以 1（己方棋子）或 2（对方棋子）结尾</translation>
    </message>
    <message>
        <source>'%1' needs a space after its colon</source>
        <translation>“%1”的冒号后面需要一个空格</translation>
    </message>
    <message>
        <source>'%1' needs more arguments</source>
        <translation>“%1”的参数不够</translation>
    </message>
    <message>
        <source>'%1' requires '%2', which the colony does not have by this step</source>
        <translation>“%1”需要前置“%2”，而殖民地到这一步时还没有</translation>
    </message>
    <message>
        <source>'%1' should hold whole numbers, %2 in all</source>
        <translation>“%1”应包含 %2 个整数</translation>
    </message>
    <message>
        <source>'%1' waits for room for %2 '%3', but the colony '%4' can store only %5, so it never runs</source>
        <translation>“%1”要等仓库腾出 %2 个“%3”的空间，但殖民地“%4”只能存 %5，所以它永远不会开工</translation>
    </message>
    <message>
        <source>'%1' would be read as one word, signs and all; if that is meant, put it in quotes</source>
        <translation>“%1”会连同标点被读作一个词；若确是此意，请加上引号</translation>
    </message>
    <message>
        <source>'%1' would be read as part of this text, and not as a field</source>
        <translation>“%1”会被读作这段文本的一部分，而不是字段</translation>
    </message>
    <message>
        <source>'&lt;&lt;' needs a map, or a list of maps</source>
        <translation>“&lt;&lt;”后面需要映射或映射的列表</translation>
    </message>
    <message>
        <source>'=' does not compare; write '=='</source>
        <translation>“=”不是比较；请写“==”</translation>
    </message>
    <message>
        <source>'count' goes only with 'build'</source>
        <translation>“count”只能与“build”搭配</translation>
    </message>
    <message>
        <source>'min' is above 'max', so this can never hold</source>
        <translation>“min”大于“max”，该条件永远无法满足</translation>
    </message>
    <message>
        <source>'repeat' goes only with 'at'</source>
        <translation>“repeat”只能与“at”搭配</translation>
    </message>
    <message>
        <source>'within' goes only with 'equals'</source>
        <translation>“within”只能与“equals”搭配</translation>
    </message>
    <message>
        <source>(%1 to %2)</source>
        <translation>（%1 至 %2）</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>需要指定 --%1</translation>
    </message>
    <message>
        <source>--%1 is needed, but the pack has none to choose from</source>
        <translation>需要指定 --%1，但配置包中没有可选的条目</translation>
    </message>
    <message>
        <source>--%1 is needed; choose from: %2</source>
        <translation>需要指定 --%1；可选：%2</translation>
    </message>
    <message>
        <source>--%1 is true or false, not '%2'</source>
        <translation>--%1 只能是 true 或 false，不能是“%2”</translation>
    </message>
    <message>
        <source>--%1 must be at least %2, not %3</source>
        <translation>--%1 不能小于 %2，现在是 %3</translation>
    </message>
    <message>
        <source>--%1 must be at most %2, not %3</source>
        <translation>--%1 不能大于 %2，现在是 %3</translation>
    </message>
    <message>
        <source>--%1 names a file, so it works only in a single, whole run</source>
        <translation>--%1 指定的是文件，只能用于单次的完整运行</translation>
    </message>
    <message>
        <source>--%1 names a program, so it works only in a single, whole run</source>
        <translation>--%1 指定的是程序，因此只能用于单次完整运行</translation>
    </message>
    <message>
        <source>--%1 needs --activity</source>
        <translation>--%1 需要配合 --activity 使用</translation>
    </message>
    <message>
        <source>--%1 takes a number, not '%2'</source>
        <translation>--%1 需要数字，不能是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not '%2'</source>
        <translation>--%1 需要整数，不能是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes one value, but has %2</source>
        <translation>--%1 只接受一个值，却给了 %2 个</translation>
    </message>
    <message>
        <source>--%1: the pack has no '%2'</source>
        <translation>--%1：配置包中没有“%2”</translation>
    </message>
    <message>
        <source>--at-least takes STAT=NUMBER, not '%1'</source>
        <translation>--at-least 的格式是 STAT=NUMBER，不能是“%1”</translation>
    </message>
    <message>
        <source>--black and --white</source>
        <translation>--black 与 --white</translation>
    </message>
    <message>
        <source>--budget takes CURRENCY=AMOUNT or attempts=NUMBER, not '%1'</source>
        <translation>--budget 的格式是 CURRENCY=AMOUNT 或 attempts=NUMBER，不能是“%1”</translation>
    </message>
    <message>
        <source>--budget: %1 costs no '%2'</source>
        <translation>--budget：%1 不消耗“%2”</translation>
    </message>
    <message>
        <source>--by is a share above 0 and up to 100%, such as 10%</source>
        <translation>--by 是大于 0 且不超过 100% 的比例，如 10%</translation>
    </message>
    <message>
        <source>--by-level does not go with --activity; use sweep over activities.%1.level</source>
        <translation>--by-level 不能与 --activity 同时使用；请对 activities.%1.level 使用 sweep</translation>
    </message>
    <message>
        <source>--engine takes NAME=COMMAND, with no space or any of . : , / in the name, not '%1'</source>
        <translation>--engine 的格式是 NAME=COMMAND，名称不能含有空格和 . : , /，不能是“%1”</translation>
    </message>
    <message>
        <source>--engine: there is another player '%1'; choose a new name</source>
        <translation>--engine：已有名为“%1”的棋手；请换一个名称</translation>
    </message>
    <message>
        <source>--from is %1, which is above the --to of %2</source>
        <translation>--from 为 %1，高于 --to 的 %2</translation>
    </message>
    <message>
        <source>--game picks a game of --record, which is not given</source>
        <translation>--game 用于从 --record 中选择对局，但没有给出 --record</translation>
    </message>
    <message>
        <source>--game: the last game of %1 is number %2</source>
        <translation>--game：%1 的最后一局是第 %2 局</translation>
    </message>
    <message>
        <source>--goal takes METRIC=VALUE, METRIC&lt;=VALUE or METRIC&gt;=VALUE, not '%1'</source>
        <translation>--goal 的格式是 METRIC=VALUE、METRIC&lt;=VALUE 或 METRIC&gt;=VALUE，不能是“%1”</translation>
    </message>
    <message>
        <source>--has and --has-group can be given at most %1 times</source>
        <translation>--has 和 --has-group 合计最多使用 %1 次</translation>
    </message>
    <message>
        <source>--has: %1 has no tier '%2'</source>
        <translation>--has：%1 没有档位“%2”</translation>
    </message>
    <message>
        <source>--hours and --count both say how long to play; choose one</source>
        <translation>--hours 和 --count 都指定了玩多久；请只用一个</translation>
    </message>
    <message>
        <source>--hours, --level and --quest go with --activity; a progression has its own</source>
        <translation>--hours、--level 和 --quest 要与 --activity 搭配；成长历程有自己的设置</translation>
    </message>
    <message>
        <source>--items writes at most %1 items, and this would be about %2</source>
        <translation>--items 最多写出 %1 件装备，而这次约有 %2 件</translation>
    </message>
    <message>
        <source>--metric must name one number, and '%1' does not</source>
        <translation>--metric 必须恰好指定一个数值，“%1”不符合</translation>
    </message>
    <message>
        <source>--only: no study matches '%1'</source>
        <translation>--only：没有与“%1”匹配的监测项</translation>
    </message>
    <message>
        <source>--openings and --opening-stones both say how games start; choose one</source>
        <translation>--openings 和 --opening-stones 都指定了如何开局；请只用一个</translation>
    </message>
    <message>
        <source>--percentiles takes yes or no, not '%1'</source>
        <translation>--percentiles 只能是 yes 或 no，不能是“%1”</translation>
    </message>
    <message>
        <source>--record holds the whole game, so it cannot go with --%1</source>
        <translation>--record 已包含整局棋，不能与 --%1 同时使用</translation>
    </message>
    <message>
        <source>--records: only SGF holds several games, so '%1' must end in .sgf</source>
        <translation>--records：只有 SGF 能保存多局棋，“%1”必须以 .sgf 结尾</translation>
    </message>
    <message>
        <source>--records: the folder of '%1' does not exist</source>
        <translation>--records：“%1”所在的文件夹不存在</translation>
    </message>
    <message>
        <source>--shard takes I/N, with I from 1 to N and N at most %2, not '%1'</source>
        <translation>--shard 的格式是 I/N，I 从 1 到 N，N 最大为 %2，不能是“%1”</translation>
    </message>
    <message>
        <source>--target names '%1' twice</source>
        <translation>--target 重复指定了“%1”</translation>
    </message>
    <message>
        <source>--target takes RESOURCE=RATE, with a rate from 0 to %1, not '%2'</source>
        <translation>--target 的格式是 RESOURCE=RATE，速率为 0 至 %1，不能是“%2”</translation>
    </message>
    <message>
        <source>--turn takes black or white, not '%1'</source>
        <translation>--turn 只能是 black 或 white，不能是“%1”</translation>
    </message>
    <message>
        <source>--vary takes %1, not '%2'</source>
        <translation>--vary 的格式是 %1，不能是“%2”</translation>
    </message>
    <message>
        <source>--vary: the pack has no number at or below '%1'</source>
        <translation>--vary：配置包在“%1”及其下级没有数值</translation>
    </message>
    <message>
        <source>1 in</source>
        <translation>多少件出一件</translation>
    </message>
    <message>
        <source>5th percentile</source>
        <translation>第 5 百分位</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位</translation>
    </message>
    <message>
        <source>A Lua file inside the pack</source>
        <translation>配置包内的 Lua 文件</translation>
    </message>
    <message>
        <source>A Lua file inside the pack that plays in place of the engine</source>
        <translation>配置包内代替引擎下棋的 Lua 文件</translation>
    </message>
    <message>
        <source>A Lua test, in place of `run`</source>
        <translation>Lua 测试脚本，取代 `run`</translation>
    </message>
    <message>
        <source>A character's numbers</source>
        <translation>角色的各项数值</translation>
    </message>
    <message>
        <source>A character's stats, explained term by term</source>
        <translation>角色的属性及其逐项来源</translation>
    </message>
    <message>
        <source>A facility to build</source>
        <translation>要建造的设施</translation>
    </message>
    <message>
        <source>A fixed value</source>
        <translation>固定数值</translation>
    </message>
    <message>
        <source>A game in SGF, .psq or a move string, in place of stones and moves</source>
        <translation>SGF、.psq 或着法串格式的棋谱，取代摆子和着法</translation>
    </message>
    <message>
        <source>A match does not have this affix</source>
        <translation>目标装备不带此词缀</translation>
    </message>
    <message>
        <source>A match has an affix of this conflict group</source>
        <translation>目标装备带有此互斥组中的词缀</translation>
    </message>
    <message>
        <source>A match has this affix; + means this tier or a better one</source>
        <translation>目标装备带有此词缀；+ 表示该档位或更好</translation>
    </message>
    <message>
        <source>A mission to send</source>
        <translation>要派出的任务</translation>
    </message>
    <message>
        <source>A net rate a second to yield</source>
        <translation>要达到的每秒净产量</translation>
    </message>
    <message>
        <source>A number or a list by tag; left out, its type's `tier_weights` entry, or 1</source>
        <translation>一个数字，或按标签给出的列表；不填则取所属类型的 `tier_weights`，或 1</translation>
    </message>
    <message>
        <source>A number or a list by tag; left out, the sum of its eligible tiers</source>
        <translation>一个数字，或按标签给出的列表；不填则为各可用档位的权重之和</translation>
    </message>
    <message>
        <source>A quest that is done before the activity</source>
        <translation>进入该玩法前已完成的任务</translation>
    </message>
    <message>
        <source>A shared what-if</source>
        <translation>共用的假设方案</translation>
    </message>
    <message>
        <source>A tech to own, or an event to be active</source>
        <translation>需要已拥有的科技，或正在生效的事件</translation>
    </message>
    <message>
        <source>A tech to research</source>
        <translation>要研究的科技</translation>
    </message>
    <message>
        <source>A weight for each number of affixes</source>
        <translation>每种词缀条数的权重</translation>
    </message>
    <message>
        <source>A what-if: new values by path</source>
        <translation>假设方案：按路径给出的新值</translation>
    </message>
    <message>
        <source>Activities in the order that a player meets them</source>
        <translation>按玩家经历顺序排列的玩法</translation>
    </message>
    <message>
        <source>Adds a program that speaks the Gomocup protocol as a player</source>
        <translation>添加一个支持 Gomocup 协议的程序作为棋手</translation>
    </message>
    <message>
        <source>Adds are summed, then percents are summed, then each `more` multiplies</source>
        <translation>先累加固定值，再累加百分比，最后每个 `more` 独立相乘</translation>
    </message>
    <message>
        <source>Affix</source>
        <translation>词缀</translation>
    </message>
    <message>
        <source>Affixes</source>
        <translation>词缀</translation>
    </message>
    <message>
        <source>Affixes on an item</source>
        <translation>每件装备的词缀数</translation>
    </message>
    <message>
        <source>Affixes that cannot roll, and why</source>
        <translation>不会出现的词缀及原因</translation>
    </message>
    <message>
        <source>Affixes that limit each other on one item</source>
        <translation>在同一件装备上互相限制的词缀</translation>
    </message>
    <message>
        <source>After</source>
        <translation>改动后</translation>
    </message>
    <message>
        <source>After %1 hours, the median %2 is %3 behind the median %4.</source>
        <translation>%1 小时后，%2的中位数比%4的中位数低 %3。</translation>
    </message>
    <message>
        <source>After this many attempts in a row that lowered the level, the next is certain</source>
        <translation>保底：连续降级这么多次后，下一次必定成功</translation>
    </message>
    <message>
        <source>Against %1 (%2 at once, with %3 health each). Runs: %4, of %5 s each.</source>
        <translation>对手是 %1（同时 %2 个，每个 %3 点生命值）。共 %4 轮，每轮 %5 秒。</translation>
    </message>
    <message>
        <source>Against a stubborn defence, play goes %1.</source>
        <translation>对方最顽强地防守时，着法为 %1。</translation>
    </message>
    <message>
        <source>All facilities with this tag are affected</source>
        <translation>带有此标签的设施都受影响</translation>
    </message>
    <message>
        <source>All metrics (right-click one to tune it)</source>
        <translation>所有指标（右键点击可自动调参）</translation>
    </message>
    <message>
        <source>Also give the chance of finishing with this much</source>
        <translation>同时给出在此预算内完成的概率</translation>
    </message>
    <message>
        <source>Also give the hours that its income takes to pay for it</source>
        <translation>同时给出靠该玩法的收入攒够花费所需的小时数</translation>
    </message>
    <message>
        <source>Also give the odds at every item level from 1 to this</source>
        <translation>同时给出从 1 级到此等级的各物品等级的概率</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Amounts an hour, by resource</source>
        <translation>各资源每小时的获得量</translation>
    </message>
    <message>
        <source>An attack, before effects</source>
        <translation>单次攻击（不含效果）</translation>
    </message>
    <message>
        <source>An exact answer would take too long, so these odds are sampled from %1 items.</source>
        <translation>精确计算耗时过长，这些概率由 %1 件装备抽样得出。</translation>
    </message>
    <message>
        <source>An exact answer would take too long, so this is sampled from %1 hours and %2 items.</source>
        <translation>精确计算耗时过长，此结果由 %1 小时、%2 件装备抽样得出。</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>An item's affixes never add as much as %1 to %2.</source>
        <translation>一件装备的词缀提供的 %2 不可能达到 %1。</translation>
    </message>
    <message>
        <source>An item's starting durability</source>
        <translation>装备的初始耐久度</translation>
    </message>
    <message>
        <source>An outside engine's time for a move</source>
        <translation>外部引擎每手棋的用时</translation>
    </message>
    <message>
        <source>An outside engine's time to start</source>
        <translation>外部引擎的启动时限</translation>
    </message>
    <message>
        <source>Another loadout to compare it with</source>
        <translation>用来对比的另一套配装</translation>
    </message>
    <message>
        <source>Another table to open</source>
        <translation>要开启的另一张掉落表</translation>
    </message>
    <message>
        <source>Another track to chart beside it</source>
        <translation>放在同一图表中对比的另一条路线</translation>
    </message>
    <message>
        <source>Answer in hours of this; --base and --rarity are then conditions too</source>
        <translation>按此玩法的小时数作答；此时 --base 和 --rarity 也算作条件</translation>
    </message>
    <message>
        <source>Answers that differ only within noise: %1.</source>
        <translation>差异仅在噪声范围内的结果：%1 项。</translation>
    </message>
    <message>
        <source>Any base</source>
        <translation>任意底材</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Balance changes</source>
        <translation>平衡性改动</translation>
    </message>
    <message>
        <source>Balance report</source>
        <translation>平衡性报告</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底材</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>底材</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Batches run and missed</source>
        <translation>开工与停工的批次</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>改动前</translation>
    </message>
    <message>
        <source>Best 5%</source>
        <translation>最好 5%</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Black has the advantage, and scores %1.</source>
        <translation>黑方占优，得分率为 %1。</translation>
    </message>
    <message>
        <source>Black is at a disadvantage, and scores %1.</source>
        <translation>黑方处于劣势，得分率为 %1。</translation>
    </message>
    <message>
        <source>Black is to move.</source>
        <translation>轮到黑方。</translation>
    </message>
    <message>
        <source>Black may not play %1: %2.</source>
        <translation>黑方不能下在 %1：%2。</translation>
    </message>
    <message>
        <source>Black scores %1, so these games show no advantage either way.</source>
        <translation>黑方的得分率为 %1，这些对局看不出哪方占优。</translation>
    </message>
    <message>
        <source>Black stones to set up, such as h8,i9</source>
        <translation>预先摆放的黑子，如 h8,i9</translation>
    </message>
    <message>
        <source>Black wins by force.</source>
        <translation>黑方必胜。</translation>
    </message>
    <message>
        <source>Black wins with %1 in a row, from %2 to %3.</source>
        <translation>黑胜：从 %2 到 %3 连成 %1 子。</translation>
    </message>
    <message>
        <source>Black's score</source>
        <translation>黑方得分率</translation>
    </message>
    <message>
        <source>Black's score by first move</source>
        <translation>黑方得分率（按第一手）</translation>
    </message>
    <message>
        <source>Boards, and what wins on them</source>
        <translation>棋盘与胜负规则</translation>
    </message>
    <message>
        <source>Bonus, in percent</source>
        <translation>加成（%）</translation>
    </message>
    <message>
        <source>Bonuses by pieces worn; every threshold reached applies</source>
        <translation>按穿戴件数给出的加成；达到的每一档都生效</translation>
    </message>
    <message>
        <source>Bonuses for wearing bases together</source>
        <translation>同时穿戴多件底材的加成</translation>
    </message>
    <message>
        <source>Booked as</source>
        <translation>记账科目</translation>
    </message>
    <message>
        <source>Bounds on metrics, by name</source>
        <translation>按名称给出的指标范围</translation>
    </message>
    <message>
        <source>Breaking: %1.</source>
        <translation>不兼容的改动：%1。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>Cannot be judged: %1</source>
        <translation>无法判定：%1</translation>
    </message>
    <message>
        <source>Cap added by each copy</source>
        <translation>每座增加的库存上限</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Chance at the first attempt</source>
        <translation>首次尝试的成功率</translation>
    </message>
    <message>
        <source>Chance of finishing within a budget</source>
        <translation>在预算内完成的概率</translation>
    </message>
    <message>
        <source>Chance of success</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Chance per item</source>
        <translation>每件装备的概率</translation>
    </message>
    <message>
        <source>Chance that the enemy is dead</source>
        <translation>敌人已被击杀的概率</translation>
    </message>
    <message>
        <source>Chance to afford it, by hours</source>
        <translation>攒够的概率（按时长）</translation>
    </message>
    <message>
        <source>Chance to have one, by hours played</source>
        <translation>刷到的概率（按游戏时长）</translation>
    </message>
    <message>
        <source>Chances and costs of upgrading an item</source>
        <translation>装备强化的成功率与花费</translation>
    </message>
    <message>
        <source>Change from %1</source>
        <translation>相对 %1 的变化</translation>
    </message>
    <message>
        <source>Changed values</source>
        <translation>改动的数值</translation>
    </message>
    <message>
        <source>Characters with their items</source>
        <translation>角色及其装备</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Conflict groups</source>
        <translation>互斥组</translation>
    </message>
    <message>
        <source>Consumed</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>座数</translation>
    </message>
    <message>
        <source>Copies owned at the start</source>
        <translation>初始拥有的座数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>花费</translation>
    </message>
    <message>
        <source>Cost against power gained</source>
        <translation>花费与所得强度</translation>
    </message>
    <message>
        <source>Cost of an attempt</source>
        <translation>单次花费</translation>
    </message>
    <message>
        <source>Critical chance</source>
        <translation>暴击率</translation>
    </message>
    <message>
        <source>Critical extra</source>
        <translation>暴击额外伤害</translation>
    </message>
    <message>
        <source>DPS</source>
        <translation>DPS</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>每秒伤害</translation>
    </message>
    <message>
        <source>Damage by source</source>
        <translation>伤害构成</translation>
    </message>
    <message>
        <source>Damage dealt: the median, and nine runs of ten</source>
        <translation>累计伤害：中位数与九成轮次的范围</translation>
    </message>
    <message>
        <source>Decimal places that the final value is rounded to</source>
        <translation>最终值保留的小数位数</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Difference in percent</source>
        <translation>差值（%）</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Durability %1 of %2</source>
        <translation>耐久度 %1/%2</translation>
    </message>
    <message>
        <source>Each class's stat against hours played, wearing the best that drops</source>
        <translation>各职业穿上掉落的最佳装备后，属性随游戏时长的成长</translation>
    </message>
    <message>
        <source>Each pair of players</source>
        <translation>两两对战</translation>
    </message>
    <message>
        <source>Each plays every other; one that is alone or named twice meets itself</source>
        <translation>两两对弈；只有一名或重复列出的棋手会与自己对弈</translation>
    </message>
    <message>
        <source>Effects, which act only in a fight: %1.</source>
        <translation>仅在战斗中生效的效果：%1。</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Elo above</source>
        <translation>Elo 差</translation>
    </message>
    <message>
        <source>Elo from</source>
        <translation>Elo 下限</translation>
    </message>
    <message>
        <source>Elo to</source>
        <translation>Elo 上限</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>掉落项</translation>
    </message>
    <message>
        <source>Even with no batch missed, the colony would have made %1 %2 a second and needed %3.</source>
        <translation>即使一批也不停工，殖民地每秒也只能产出 %1 %2，而需求是 %3。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Events that can happen</source>
        <translation>可能发生的事件</translation>
    </message>
    <message>
        <source>Every combination</source>
        <translation>所有组合</translation>
    </message>
    <message>
        <source>Every entry of the drop tables</source>
        <translation>掉落表的所有掉落项</translation>
    </message>
    <message>
        <source>Every item has %1.</source>
        <translation>每件装备都带有 %1。</translation>
    </message>
    <message>
        <source>Every metric that moved</source>
        <translation>所有发生变化的指标</translation>
    </message>
    <message>
        <source>Every point</source>
        <translation>所有扫描点</translation>
    </message>
    <message>
        <source>Every study that has a target meets it (%1 of %1).</source>
        <translation>所有设了目标的监测项均已达标（%1/%1）。</translation>
    </message>
    <message>
        <source>Expected total</source>
        <translation>期望总花费</translation>
    </message>
    <message>
        <source>Expected total to reach a level</source>
        <translation>达到各等级的期望总花费</translation>
    </message>
    <message>
        <source>Facilities</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>Factors that apply once it is owned</source>
        <translation>拥有后生效的系数</translation>
    </message>
    <message>
        <source>Factors that apply while it is active</source>
        <translation>生效期间的系数</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Fields that replace the track's at a level, or a range such as 10-14</source>
        <translation>在某一等级或等级范围（如 10-14）取代路线设置的字段</translation>
    </message>
    <message>
        <source>Fight an enemy, for the time to kill and the damage by source</source>
        <translation>与敌人战斗，得出击杀时间和各来源的伤害</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>First empty</source>
        <translation>首次耗尽</translation>
    </message>
    <message>
        <source>First full</source>
        <translation>首次满仓</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>第一手</translation>
    </message>
    <message>
        <source>For</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>对于 %1：%2</translation>
    </message>
    <message>
        <source>For a derived stat: a formula over other stats</source>
        <translation>用于派生属性：由其他属性计算的公式</translation>
    </message>
    <message>
        <source>For a random event: the mean wait in seconds</source>
        <translation>用于随机事件：平均间隔（秒）</translation>
    </message>
    <message>
        <source>For a unique: its affixes, each with its tier</source>
        <translation>用于独特装备：固定的词缀及其档位</translation>
    </message>
    <message>
        <source>For a unique: its fixed rarity</source>
        <translation>用于独特装备：固定的稀有度</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>判负</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>判负</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From %1 to the pack as edited</source>
        <translation>从%1到当前编辑的配置包</translation>
    </message>
    <message>
        <source>From 1, which is vital, to 3</source>
        <translation>从 1（生死攸关）到 3</translation>
    </message>
    <message>
        <source>From 1, which is vital, to 3; left out, its category's, or 2</source>
        <translation>从 1（生死攸关）到 3；不填则取所属分类的值，或 2</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>From the median to the unluckiest 1%</source>
        <translation>从中位数到运气最差的 1%</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Game lengths</source>
        <translation>对局手数</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Games for each pair of players</source>
        <translation>每对棋手的对局数</translation>
    </message>
    <message>
        <source>Given at its start, or taken if negative</source>
        <translation>开始时发放的资源，负数表示扣除</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>产出</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Grants %1</source>
        <translation>获得 %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>互斥组</translation>
    </message>
    <message>
        <source>Groups of resources</source>
        <translation>资源的分组</translation>
    </message>
    <message>
        <source>Half of all players have earned enough within %1, but one in ten needs more than %2, and one in a hundred more than %3.</source>
        <translation>一半玩家能在 %1内攒够，但十分之一的玩家要超过 %2，百分之一的玩家要超过 %3。</translation>
    </message>
    <message>
        <source>Half of all players have one within %1, but one in ten needs more than %2, and one in a hundred more than %3.</source>
        <translation>一半玩家能在 %1内刷到，但十分之一的玩家要超过 %2，百分之一的玩家要超过 %3。</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Heads at the start</source>
        <translation>初始人数</translation>
    </message>
    <message>
        <source>Heads gained each second when needs are met</source>
        <translation>需求得到满足时，每秒增加的人数</translation>
    </message>
    <message>
        <source>Heads lost each second when starved</source>
        <translation>饥荒时每秒减少的人数</translation>
    </message>
    <message>
        <source>Heads that one copy needs</source>
        <translation>每座需要的人手</translation>
    </message>
    <message>
        <source>Heads who are away while it lasts</source>
        <translation>任务期间外出的人数</translation>
    </message>
    <message>
        <source>Held at its highest</source>
        <translation>受上限限制</translation>
    </message>
    <message>
        <source>Held at its lowest</source>
        <translation>受下限限制</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>上调</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Hour by hour</source>
        <translation>逐小时数据</translation>
    </message>
    <message>
        <source>Hours of income to reach a level</source>
        <translation>达到各等级所需的收入时长</translation>
    </message>
    <message>
        <source>Hours played</source>
        <translation>游戏时长（小时）</translation>
    </message>
    <message>
        <source>Hours played: %2, from seed %1. Items found: %3.</source>
        <translation>已模拟 %2 小时，随机种子为 %1。共获得 %3 件装备。</translation>
    </message>
    <message>
        <source>Hours so far</source>
        <translation>累计小时数</translation>
    </message>
    <message>
        <source>How a game begins</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>How far an outside engine may overstep its time</source>
        <translation>外部引擎允许超时多久</translation>
    </message>
    <message>
        <source>How far it may be from `equals`</source>
        <translation>与 `equals` 之间允许的误差</translation>
    </message>
    <message>
        <source>How it looks</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>How long a run lasts; dead enemies are replaced</source>
        <translation>每轮的时长；敌人死亡后会补上新的</translation>
    </message>
    <message>
        <source>How long the activity is played; left out, 20</source>
        <translation>该玩法的游玩时长；不填则为 20</translation>
    </message>
    <message>
        <source>How long the stage is played</source>
        <translation>该阶段的游玩时长</translation>
    </message>
    <message>
        <source>How long, in place of the colony's own duration</source>
        <translation>模拟多久，取代殖民地自身的时长</translation>
    </message>
    <message>
        <source>How many affixes an item gets</source>
        <translation>决定装备有多少条词缀</translation>
    </message>
    <message>
        <source>How many are fought at once</source>
        <translation>同时面对的数量</translation>
    </message>
    <message>
        <source>How many can be worn at once</source>
        <translation>可同时穿戴的件数</translation>
    </message>
    <message>
        <source>How many copies to build</source>
        <translation>建造几座</translation>
    </message>
    <message>
        <source>How many entries one opening picks</source>
        <translation>每次开启抽取几项</translation>
    </message>
    <message>
        <source>How many items to roll; left out, 100,000</source>
        <translation>生成多少件装备；不填则为 100,000</translation>
    </message>
    <message>
        <source>How many members one item may carry</source>
        <translation>一件装备最多可带几条组内词缀</translation>
    </message>
    <message>
        <source>How many play each class</source>
        <translation>每个职业的玩家数</translation>
    </message>
    <message>
        <source>How many runs, each with its own random events</source>
        <translation>模拟多少轮，每轮的随机事件各不相同</translation>
    </message>
    <message>
        <source>How many times it is fought</source>
        <translation>战斗多少轮</translation>
    </message>
    <message>
        <source>How often a draw picks this type; all types have one, or none has</source>
        <translation>抽中此类型的权重；所有类型要么都填，要么都不填</translation>
    </message>
    <message>
        <source>How often a roll picks it</source>
        <translation>抽中它的权重</translation>
    </message>
    <message>
        <source>How often it drops</source>
        <translation>掉落权重</translation>
    </message>
    <message>
        <source>How often it drops: a formula of item `level` and `magic_find`</source>
        <translation>掉落权重：关于物品等级 `level` 和 `magic_find` 的公式</translation>
    </message>
    <message>
        <source>How often it overlooks something</source>
        <translation>看漏的概率</translation>
    </message>
    <message>
        <source>How often this band is picked</source>
        <translation>抽中此区间的权重</translation>
    </message>
    <message>
        <source>How scarce it is meant to be, from 0 to 5</source>
        <translation>设计上的稀缺程度，从 0 到 5</translation>
    </message>
    <message>
        <source>How stats become attacks</source>
        <translation>属性如何换算为攻击</translation>
    </message>
    <message>
        <source>How well it rolled</source>
        <translation>随机数值的好坏</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要度</translation>
    </message>
    <message>
        <source>In a save, this item takes %1 bytes.</source>
        <translation>这件装备在存档中占 %1 字节。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>攻击间隔</translation>
    </message>
    <message>
        <source>It costs nothing, so it takes no hours of %1.</source>
        <translation>它没有花费，不需要刷 %1。</translation>
    </message>
    <message>
        <source>It could drop more: %1.</source>
        <translation>本可以掉得更多：%1。</translation>
    </message>
    <message>
        <source>It drops in: %1.</source>
        <translation>它的掉落地点：%1。</translation>
    </message>
    <message>
        <source>It had no answer before.</source>
        <translation>改动前算不出结果。</translation>
    </message>
    <message>
        <source>It has %1 %2 from %3, which now rolls from %4 to %5.</source>
        <translation>它从 %3 获得 %1 %2，而现在的随机范围是 %4 至 %5。</translation>
    </message>
    <message>
        <source>It is at +%1, but %2 now goes up to +%3.</source>
        <translation>它是 +%1，但 %2 现在最高只到 +%3。</translation>
    </message>
    <message>
        <source>It is not paid before this time</source>
        <translation>不早于此时间支付</translation>
    </message>
    <message>
        <source>It no longer has an answer: %1.</source>
        <translation>现在算不出结果了：%1。</translation>
    </message>
    <message>
        <source>It rolls on bases for any of these classes; left out, all</source>
        <translation>可出现在其中任一职业的底材上；不填则不限</translation>
    </message>
    <message>
        <source>It starts when this formula of `stock.ID`, `population`, `pollution` and `time` turns true</source>
        <translation>当这个关于 `stock.ID`、`population`、`pollution` 和 `time` 的公式变为真时开始</translation>
    </message>
    <message>
        <source>Item level</source>
        <translation>物品等级</translation>
    </message>
    <message>
        <source>Items an hour</source>
        <translation>每小时装备数</translation>
    </message>
    <message>
        <source>Items before their affixes</source>
        <translation>尚未附加词缀的装备</translation>
    </message>
    <message>
        <source>Items needed to find one: %1 for half of all players, %2 for 90%, and %3 for 99%.</source>
        <translation>刷到一件所需的装备数：一半玩家需要 %1 件，90% 的玩家需要 %2 件，99% 的玩家需要 %3 件。</translation>
    </message>
    <message>
        <source>Items rolled: %1, from seed %2.</source>
        <translation>已生成 %1 件装备，随机种子为 %2。</translation>
    </message>
    <message>
        <source>Its affixes, each with its tier</source>
        <translation>词缀及其档位</translation>
    </message>
    <message>
        <source>Its bit in class masks; no two classes share one</source>
        <translation>它在职业掩码中的位；各职业不能重复</translation>
    </message>
    <message>
        <source>Its category</source>
        <translation>所属分类</translation>
    </message>
    <message>
        <source>Its colour, such as "#2e9e5b"</source>
        <translation>它的颜色，如 "#2e9e5b"</translation>
    </message>
    <message>
        <source>Its conflict groups</source>
        <translation>所属的互斥组</translation>
    </message>
    <message>
        <source>Its durability is %1, but %2 now starts with %3.</source>
        <translation>它的耐久度是 %1，但 %2 现在的初始耐久度是 %3。</translation>
    </message>
    <message>
        <source>Its number in saves; left out, a hash of its path</source>
        <translation>它在存档中的编号；不填则取路径的哈希值</translation>
    </message>
    <message>
        <source>Its share of the failures</source>
        <translation>它在失败结果中的占比</translation>
    </message>
    <message>
        <source>Its tiers, from worst to best</source>
        <translation>它的档位，从最差到最好</translation>
    </message>
    <message>
        <source>Its upgrade level</source>
        <translation>强化等级</translation>
    </message>
    <message>
        <source>Its upgrade track</source>
        <translation>它的强化路线</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Kinds of affix, such as prefixes</source>
        <translation>词缀的种类，如前缀</translation>
    </message>
    <message>
        <source>Kinds of character</source>
        <translation>角色的种类</translation>
    </message>
    <message>
        <source>Lasting improvements</source>
        <translation>永久生效的提升</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>收支明细</translation>
    </message>
    <message>
        <source>Ledger by source and sink</source>
        <translation>收支明细（按产出途径与消耗途径）</translation>
    </message>
    <message>
        <source>Ledger of %1</source>
        <translation>%1 的收支</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>达到的等级</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Levels of the computer player</source>
        <translation>电脑棋手的难度</translation>
    </message>
    <message>
        <source>Levels run from 0 to this</source>
        <translation>等级从 0 到此值</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>配装</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下调</translation>
    </message>
    <message>
        <source>Lower numbers are staffed and served first</source>
        <translation>数字越小，越优先分到人手和原料</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>产出</translation>
    </message>
    <message>
        <source>Main reason</source>
        <translation>主要原因</translation>
    </message>
    <message>
        <source>Marks a pack; exactly one file has it</source>
        <translation>配置包的标记；有且只有一个文件包含它</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>符合条件</translation>
    </message>
    <message>
        <source>Matches an hour</source>
        <translation>每小时符合数</translation>
    </message>
    <message>
        <source>Matches an hour: %1. The first takes %2 on average.</source>
        <translation>每小时掉落 %1 件符合条件的装备。第一件平均需要 %2。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Mean hours</source>
        <translation>平均小时数</translation>
    </message>
    <message>
        <source>Mean per item</source>
        <translation>每件平均</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Metrics that moved: %1</source>
        <translation>有变化的指标：%1</translation>
    </message>
    <message>
        <source>Milliseconds for a move, in place of `nodes`</source>
        <translation>每手棋的思考时间（毫秒），取代 `nodes`</translation>
    </message>
    <message>
        <source>Milliseconds to search for. With no limit given, it is 10,000</source>
        <translation>搜索的毫秒数。未给出任何限度时为 10,000</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>停工</translation>
    </message>
    <message>
        <source>Missed batches by reason</source>
        <translation>停工批次（按原因）</translation>
    </message>
    <message>
        <source>Move %1, the last, was %2 at %3.</source>
        <translation>最后一手是第 %1 手，%2棋下在 %3。</translation>
    </message>
    <message>
        <source>Move strings that matches start from</source>
        <translation>对战时使用的开局着法串</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Moves to play, such as h8i9h9</source>
        <translation>要走的着法，如 h8i9h9</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净值</translation>
    </message>
    <message>
        <source>New values by path</source>
        <translation>按路径给出的新值</translation>
    </message>
    <message>
        <source>No %1 item drops here: %2.</source>
        <translation>这里不掉落 %1 装备：%2。</translation>
    </message>
    <message>
        <source>No affix of the group %1 can roll on this item.</source>
        <translation>互斥组 %1 的词缀都不会出现在这件装备上。</translation>
    </message>
    <message>
        <source>No item can meet all the conditions.</source>
        <translation>没有装备能同时满足所有条件。</translation>
    </message>
    <message>
        <source>No item that drops here can match.</source>
        <translation>这里掉落的装备都不可能符合条件。</translation>
    </message>
    <message>
        <source>No match dropped, so one most likely takes over %1 on average.</source>
        <translation>没有掉出符合条件的装备，平均很可能需要 %1以上。</translation>
    </message>
    <message>
        <source>No metric moves.</source>
        <translation>没有指标发生变化。</translation>
    </message>
    <message>
        <source>No move saves %1.</source>
        <translation>%1棋已无法挽救。</translation>
    </message>
    <message>
        <source>No sampled item matches, so the chance is most likely below %1.</source>
        <translation>抽样中没有符合条件的装备，其概率很可能低于 %1。</translation>
    </message>
    <message>
        <source>No value changed.</source>
        <translation>没有数值改动。</translation>
    </message>
    <message>
        <source>Nobody starved in %1, and the population went from %2 to %3.</source>
        <translation>%1 内无人挨饿，人口从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>None of %1 runs starved, so the chance is most likely under %2.</source>
        <translation>%1 轮模拟均未发生饥荒，其概率很可能低于 %2。</translation>
    </message>
    <message>
        <source>Notes for the team; they change no result</source>
        <translation>给团队看的备注，不影响任何结果</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无掉落</translation>
    </message>
    <message>
        <source>Nothing was proved within the limit, so either colour may yet have a win.</source>
        <translation>在限度内未能证明任何结果，双方都仍可能有必胜。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Numbers for the formulas; each gets a slider</source>
        <translation>公式中使用的数值；每个都有对应的滑块</translation>
    </message>
    <message>
        <source>Numbers for the script</source>
        <translation>传给脚本的数值</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Odds by item level</source>
        <translation>各物品等级的概率</translation>
    </message>
    <message>
        <source>Odds by item level (sampled)</source>
        <translation>各物品等级的概率（抽样）</translation>
    </message>
    <message>
        <source>Of %1 games, black won %2 and white %3, with %4 drawn.</source>
        <translation>共 %1 局，黑胜 %2 局，白胜 %3 局，和棋 %4 局。</translation>
    </message>
    <message>
        <source>Of all items</source>
        <translation>占全部装备</translation>
    </message>
    <message>
        <source>One activity to play, in place of a progression</source>
        <translation>只玩这一种玩法，取代成长历程</translation>
    </message>
    <message>
        <source>One item cannot have all of %1: %2.</source>
        <translation>一件装备不可能同时满足 %1：%2。</translation>
    </message>
    <message>
        <source>One point in %1</source>
        <translation>每 %1 个点取一个</translation>
    </message>
    <message>
        <source>One roll</source>
        <translation>抽取一次</translation>
    </message>
    <message>
        <source>Only %1 of the games differ, so they tell less than their number suggests.</source>
        <translation>只有 %1 局互不相同，实际的参考价值低于对局数。</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>仅限 %1</translation>
    </message>
    <message>
        <source>Only the first %1 events and steps are listed and marked.</source>
        <translation>只列出并标记了前 %1 个事件和步骤。</translation>
    </message>
    <message>
        <source>Only the order of IDs let %1 take %2 before %3: both have priority %4.</source>
        <translation>%1 先于 %3 拿到 %2，仅仅是因为 ID 的顺序：两者的优先级都是 %4。</translation>
    </message>
    <message>
        <source>Openings an hour</source>
        <translation>每小时开启次数</translation>
    </message>
    <message>
        <source>Openings an hour, by table</source>
        <translation>各掉落表每小时的开启次数</translation>
    </message>
    <message>
        <source>Openings to play in turn, one a line: Gomocup's dx,dy from the centre, or move strings</source>
        <translation>轮流使用的开局，每行一个：Gomocup 格式的相对天元的 dx,dy，或着法串</translation>
    </message>
    <message>
        <source>Openings with a match</source>
        <translation>开出符合装备的比例</translation>
    </message>
    <message>
        <source>Opens %1</source>
        <translation>开启 %1</translation>
    </message>
    <message>
        <source>Opens %1, %2 rolls</source>
        <translation>开启 %1，抽取 %2 次</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Options to repeat the study for, each with a list of values or `all`</source>
        <translation>要遍历的选项，每项给出取值列表或 `all`</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Out of reach: the nearest %1 is %2, for a goal of %3.</source>
        <translation>无法达成：%1 最接近的值是 %2，目标是 %3。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Outcomes, with times in ticks</source>
        <translation>结果（时间以帧计）</translation>
    </message>
    <message>
        <source>Owned at the start</source>
        <translation>初始拥有</translation>
    </message>
    <message>
        <source>Paid at every attempt, by currency</source>
        <translation>每次尝试的花费，按货币列出</translation>
    </message>
    <message>
        <source>Paid on top of the attempt</source>
        <translation>在尝试花费之外另需支付的费用</translation>
    </message>
    <message>
        <source>Part of the set %1</source>
        <translation>属于套装 %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Percent added to the item at `level`</source>
        <translation>装备在 `level` 级时的加成百分比</translation>
    </message>
    <message>
        <source>Pieces of %1: %2, for every bonus.</source>
        <translation>%1 已穿 %2 件，激活了全部加成。</translation>
    </message>
    <message>
        <source>Pieces of %1: %2; the next bonus is at %3.</source>
        <translation>%1 已穿 %2 件；%3 件时激活下一档加成。</translation>
    </message>
    <message>
        <source>Plan waiting</source>
        <translation>计划等待</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Players of each class: %1. Each wears what gives the most %2 of all that has dropped.</source>
        <translation>每个职业 %1 名玩家。每人都从已掉落的装备中穿上 %2 最高的搭配。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>扫描点</translation>
    </message>
    <message>
        <source>Points along a side, or [width, height]</source>
        <translation>每边的路数，或 [宽, 高]</translation>
    </message>
    <message>
        <source>Points with no answer: %1 of %2. At the first (%3): %4.</source>
        <translation>%2 个点中有 %1 个算不出结果。第一个（%3）：%4。</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>污染</translation>
    </message>
    <message>
        <source>Pollution by source</source>
        <translation>污染（按来源）</translation>
    </message>
    <message>
        <source>Pollution for a batch</source>
        <translation>每批造成的污染</translation>
    </message>
    <message>
        <source>Pollution for each unit that facilities produce</source>
        <translation>设施每产出一个单位造成的污染</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>人口</translation>
    </message>
    <message>
        <source>Position (X black, O white)</source>
        <translation>局面（X 黑，O 白）</translation>
    </message>
    <message>
        <source>Position (X black, O white, ! forbidden to black)</source>
        <translation>局面（X 黑，O 白，! 黑方禁手）</translation>
    </message>
    <message>
        <source>Positions searched for a move</source>
        <translation>每手棋搜索的局面数</translation>
    </message>
    <message>
        <source>Positions to search, for an answer that is the same on every machine</source>
        <translation>搜索的局面数，可使结果在任何机器上都相同</translation>
    </message>
    <message>
        <source>Produced</source>
        <translation>产出</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>分析项</translation>
    </message>
    <message>
        <source>Quests that are done</source>
        <translation>已完成的任务</translation>
    </message>
    <message>
        <source>Quests that are done from this stage on</source>
        <translation>从该阶段起已完成的任务</translation>
    </message>
    <message>
        <source>Quests to have done</source>
        <translation>需要完成的任务</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>开工</translation>
    </message>
    <message>
        <source>Random stones that start each game, in place of the usual openings; 0 for none</source>
        <translation>每局开始时随机摆放的棋子数，取代常规开局；0 表示不摆</translation>
    </message>
    <message>
        <source>Ranges to roll in, picked by weight</source>
        <translation>按权重抽取的数值区间</translation>
    </message>
    <message>
        <source>Rarities</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Rates a second</source>
        <translation>每秒速率</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>是否达成</translation>
    </message>
    <message>
        <source>Reached: %1 is %2, for a goal of %3.</source>
        <translation>已达成：%1 为 %2，目标是 %3。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Replays only this run, counted from 1, whatever --runs says</source>
        <translation>只回放这一轮（从 1 起算），忽略 --runs</translation>
    </message>
    <message>
        <source>Requires %1 %2</source>
        <translation>需求%2 %1</translation>
    </message>
    <message>
        <source>Requires level %1</source>
        <translation>需求等级 %1</translation>
    </message>
    <message>
        <source>Requires the quest %1</source>
        <translation>需要完成任务 %1</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Resource or event</source>
        <translation>资源或事件</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Resources, as means of the runs</source>
        <translation>资源（各轮平均值）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reusable parts of bases</source>
        <translation>底材的可复用组件</translation>
    </message>
    <message>
        <source>Revision: %1. Seed: %2.</source>
        <translation>版本：%1。随机种子：%2。</translation>
    </message>
    <message>
        <source>Roll items or play an activity, and count what the items have</source>
        <translation>随机生成装备或模拟玩法，并统计装备的词缀</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>取整</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>START must come first</source>
        <translation>必须先发送 START</translation>
    </message>
    <message>
        <source>SWAP2BOARD takes 0, 3 or 5 stones, not %1</source>
        <translation>SWAP2BOARD 需要 0、3 或 5 颗棋子，不能是 %1 颗</translation>
    </message>
    <message>
        <source>Saved questions</source>
        <translation>保存下来的分析</translation>
    </message>
    <message>
        <source>Scarcity meant</source>
        <translation>设计稀缺度</translation>
    </message>
    <message>
        <source>Scarcity, meant and measured</source>
        <translation>稀缺度：设计值与实测值</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分率</translation>
    </message>
    <message>
        <source>Score against each opponent</source>
        <translation>对各对手的得分率</translation>
    </message>
    <message>
        <source>Score from</source>
        <translation>得分率下限</translation>
    </message>
    <message>
        <source>Score to</source>
        <translation>得分率上限</translation>
    </message>
    <message>
        <source>Scripted behaviour of items</source>
        <translation>装备的脚本行为</translation>
    </message>
    <message>
        <source>Scripted effects that it gives</source>
        <translation>它附带的脚本效果</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Seconds between the calls of `on_tick`</source>
        <translation>两次调用 `on_tick` 的间隔（秒）</translation>
    </message>
    <message>
        <source>Seconds for one batch</source>
        <translation>每批耗时（秒）</translation>
    </message>
    <message>
        <source>Seconds from one attack to the next</source>
        <translation>两次攻击的间隔（秒）</translation>
    </message>
    <message>
        <source>Seconds from paying to working</source>
        <translation>从支付到投产的秒数</translation>
    </message>
    <message>
        <source>Seconds in one run</source>
        <translation>每轮模拟的秒数</translation>
    </message>
    <message>
        <source>Seconds in one tick</source>
        <translation>每帧的秒数</translation>
    </message>
    <message>
        <source>Seconds that it is active; left out, one tick</source>
        <translation>持续的秒数；不填则为一帧</translation>
    </message>
    <message>
        <source>Seconds until they are back</source>
        <translation>多少秒后返回</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Share of batches</source>
        <translation>批次占比</translation>
    </message>
    <message>
        <source>Share of players</source>
        <translation>玩家占比</translation>
    </message>
    <message>
        <source>Shared what-ifs</source>
        <translation>共用的假设方案</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Short of an input</source>
        <translation>原料不足</translation>
    </message>
    <message>
        <source>Short of workers</source>
        <translation>人手不足</translation>
    </message>
    <message>
        <source>Shown here: %1.</source>
        <translation>这里显示的是：%1。</translation>
    </message>
    <message>
        <source>Simulates a colony, and says why it starves</source>
        <translation>模拟殖民地，并指出饥荒的原因</translation>
    </message>
    <message>
        <source>Skills granted: %1.</source>
        <translation>获得的技能：%1。</translation>
    </message>
    <message>
        <source>Skills that it gives</source>
        <translation>它附带的技能</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Slowed by an event</source>
        <translation>受事件影响而减速</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>So many metrics moved that each combination lists only its largest moves.</source>
        <translation>变动的指标太多，因此每个组合只列出变动最大的几项。</translation>
    </message>
    <message>
        <source>So much changed that %1 more questions were not asked.</source>
        <translation>改动太多，另有 %1 项分析没有运行。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Source or sink</source>
        <translation>产出或消耗途径</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Starting positions to simulate</source>
        <translation>用于模拟的开局配置</translation>
    </message>
    <message>
        <source>Starting stocks, in place of the resources' own</source>
        <translation>初始库存，取代资源自身的设置</translation>
    </message>
    <message>
        <source>Starting values, by stat</source>
        <translation>各属性的初始值</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Steps paid for</source>
        <translation>已支付的步骤</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>库存</translation>
    </message>
    <message>
        <source>Stocks of %1</source>
        <translation>%1的库存</translation>
    </message>
    <message>
        <source>Stones in a winning line</source>
        <translation>连成几子获胜</translation>
    </message>
    <message>
        <source>Store full</source>
        <translation>仓库已满</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>监测项</translation>
    </message>
    <message>
        <source>Studies that miss their targets: %1 of %2. They come first.</source>
        <translation>%2 个监测项中有 %1 个未达标，已排在最前。</translation>
    </message>
    <message>
        <source>Studies that only show figures: %1.</source>
        <translation>只展示数据的监测项：%1 个。</translation>
    </message>
    <message>
        <source>Studies: %1.</source>
        <translation>监测项：%1。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>监测项</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>波动幅度</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>掉落表</translation>
    </message>
    <message>
        <source>Tags that rules go by</source>
        <translation>供规则匹配的标签</translation>
    </message>
    <message>
        <source>Tags that weights go by</source>
        <translation>供权重匹配的标签</translation>
    </message>
    <message>
        <source>Techs needed first</source>
        <translation>前置科技</translation>
    </message>
    <message>
        <source>Techs needed to build it</source>
        <translation>建造所需的科技</translation>
    </message>
    <message>
        <source>Techs needed to set out</source>
        <translation>出发所需的科技</translation>
    </message>
    <message>
        <source>Techs owned at the start</source>
        <translation>初始拥有的科技</translation>
    </message>
    <message>
        <source>Term by term</source>
        <translation>逐项明细</translation>
    </message>
    <message>
        <source>The %1 player is to choose a colour, or to place two more stones.</source>
        <translation>轮到%1方选择执黑或执白，或再摆两子。</translation>
    </message>
    <message>
        <source>The %1 player is to choose a colour.</source>
        <translation>轮到%1方选择执黑或执白。</translation>
    </message>
    <message>
        <source>The %1 player is to place a %2 stone of the opening.</source>
        <translation>轮到%1方摆放开局的%2子。</translation>
    </message>
    <message>
        <source>The %3 figures of %1 are %2.</source>
        <translation>%1 的 %3 个数值均为 %2。</translation>
    </message>
    <message>
        <source>The %3 figures of %1 moved by at most %2%.</source>
        <translation>%1 的 %3 个数值变动均不超过 %2%。</translation>
    </message>
    <message>
        <source>The activities that are played, in order</source>
        <translation>依次游玩的玩法</translation>
    </message>
    <message>
        <source>The affixes of a match add at least this much to the stat</source>
        <translation>目标装备的词缀合计至少提供这么多属性</translation>
    </message>
    <message>
        <source>The analysis to run</source>
        <translation>要运行的分析</translation>
    </message>
    <message>
        <source>The bottleneck is %1: with every copy at full speed, the colony makes %2 a second and uses %3.</source>
        <translation>瓶颈是 %1：所有设施满负荷运转时，殖民地每秒产出 %2，消耗 %3。</translation>
    </message>
    <message>
        <source>The cap on the stock; left out, none</source>
        <translation>库存上限；不填则无上限</translation>
    </message>
    <message>
        <source>The chance of going from `level` to `level + 1`</source>
        <translation>从 `level` 升到 `level + 1` 的成功率</translation>
    </message>
    <message>
        <source>The chance that a hit is critical</source>
        <translation>命中后的暴击率</translation>
    </message>
    <message>
        <source>The chance that an attack hits</source>
        <translation>攻击的命中率</translation>
    </message>
    <message>
        <source>The change of %1 is judged only against a revision.</source>
        <translation>%1 的变化只有与某个版本对比时才能判定。</translation>
    </message>
    <message>
        <source>The character with its items</source>
        <translation>角色及其装备</translation>
    </message>
    <message>
        <source>The character's class</source>
        <translation>角色的职业</translation>
    </message>
    <message>
        <source>The character's level</source>
        <translation>角色的等级</translation>
    </message>
    <message>
        <source>The character's level; left out, the activity's</source>
        <translation>角色的等级；不填则取玩法的等级</translation>
    </message>
    <message>
        <source>The characters' level in the activity; left out, that of its items</source>
        <translation>角色在该玩法中的等级；不填则取其物品等级</translation>
    </message>
    <message>
        <source>The classes that can wear it; left out, all</source>
        <translation>可穿戴的职业；不填则不限</translation>
    </message>
    <message>
        <source>The code holds %1, in %2 bytes.</source>
        <translation>该分享码的内容是 %1，共 %2 字节。</translation>
    </message>
    <message>
        <source>The code, or a message that has it</source>
        <translation>分享码，或含有分享码的消息</translation>
    </message>
    <message>
        <source>The colony can sustain %1 heads.</source>
        <translation>殖民地可以养活 %1 人。</translation>
    </message>
    <message>
        <source>The colony can sustain %1 heads; more of %2 would raise that most.</source>
        <translation>殖民地可以养活 %1 人；增加 %2 的提升效果最大。</translation>
    </message>
    <message>
        <source>The colony has no random event, so every run is the same.</source>
        <translation>该殖民地没有随机事件，每轮结果都相同。</translation>
    </message>
    <message>
        <source>The colony ran for %1, with no needs to meet.</source>
        <translation>殖民地运行了 %1，没有需要满足的需求。</translation>
    </message>
    <message>
        <source>The colony starved for %1 of %2, and its population went from %3 to %4.</source>
        <translation>在 %2 的时间里，殖民地有 %1 处于饥荒，人口从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>The colony to simulate</source>
        <translation>要模拟的殖民地</translation>
    </message>
    <message>
        <source>The colony whose facilities and techs to use</source>
        <translation>使用哪个殖民地的设施和科技</translation>
    </message>
    <message>
        <source>The combat rules, if the pack has several</source>
        <translation>战斗规则（配置包中有多套时）</translation>
    </message>
    <message>
        <source>The copies that a rate of production takes, or a colony's bottleneck</source>
        <translation>达到某个产量需要多少设施，或殖民地的瓶颈在哪里</translation>
    </message>
    <message>
        <source>The damage of a hit: a formula of stats, `level`, and the enemy's as `enemy.STAT`</source>
        <translation>一次命中的伤害：关于各属性、`level` 和敌人属性 `enemy.STAT` 的公式</translation>
    </message>
    <message>
        <source>The damage that kills one</source>
        <translation>击杀一个所需的伤害</translation>
    </message>
    <message>
        <source>The draw rate is %1, and a game takes %2 moves (%3 to %4) on average.</source>
        <translation>和棋率为 %1，平均每局 %2 手（%3 至 %4）。</translation>
    </message>
    <message>
        <source>The enemy is dead within %1 s in %2 of the runs; a longer fight gives the time to kill.</source>
        <translation>有 %2 的轮次在 %1 秒内击杀了敌人；延长战斗即可得到击杀时间。</translation>
    </message>
    <message>
        <source>The exact chance of each affix and of the item that you want, and the hours to find it</source>
        <translation>每条词缀和目标装备的精确概率，以及刷到它所需的时长</translation>
    </message>
    <message>
        <source>The facility affected</source>
        <translation>受影响的设施</translation>
    </message>
    <message>
        <source>The factor on a facility's inputs</source>
        <translation>设施原料消耗的系数</translation>
    </message>
    <message>
        <source>The factor on a facility's speed</source>
        <translation>设施速度的系数</translation>
    </message>
    <message>
        <source>The factor on a resource's cap</source>
        <translation>资源上限的系数</translation>
    </message>
    <message>
        <source>The factor on the cost for each copy owned</source>
        <translation>每多拥有一座，造价乘以的系数</translation>
    </message>
    <message>
        <source>The factor on the need for a resource</source>
        <translation>资源需求的系数</translation>
    </message>
    <message>
        <source>The factor on what is produced</source>
        <translation>产出的系数</translation>
    </message>
    <message>
        <source>The fewest heads</source>
        <translation>人数下限</translation>
    </message>
    <message>
        <source>The first %1 changed values</source>
        <translation>前 %1 个改动的数值</translation>
    </message>
    <message>
        <source>The game is a draw: the board is full.</source>
        <translation>和棋：棋盘已下满。</translation>
    </message>
    <message>
        <source>The game's name for the icon</source>
        <translation>游戏中的图标名</translation>
    </message>
    <message>
        <source>The game's name for the model</source>
        <translation>游戏中的模型名</translation>
    </message>
    <message>
        <source>The game's name for the texture</source>
        <translation>游戏中的贴图名</translation>
    </message>
    <message>
        <source>The gap between one roll and the next</source>
        <translation>相邻两个随机值的间隔</translation>
    </message>
    <message>
        <source>The gap is widest after %1 hours, when %2 is %3 behind %4.</source>
        <translation>差距在 %1 小时后最大，此时%2比%4低 %3。</translation>
    </message>
    <message>
        <source>The highest final value</source>
        <translation>最终值的上限</translation>
    </message>
    <message>
        <source>The highest item level that it drops at</source>
        <translation>可掉落的最高物品等级</translation>
    </message>
    <message>
        <source>The highest item level that it rolls at</source>
        <translation>可出现的最高物品等级</translation>
    </message>
    <message>
        <source>The highest roll</source>
        <translation>随机的最大值</translation>
    </message>
    <message>
        <source>The highest roll in the band</source>
        <translation>区间内的最大值</translation>
    </message>
    <message>
        <source>The item</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>The item level; left out, the activity's, or else 1</source>
        <translation>物品等级；不填则取玩法的等级，否则为 1</translation>
    </message>
    <message>
        <source>The item that a share code holds</source>
        <translation>查看分享码中的装备</translation>
    </message>
    <message>
        <source>The item's base</source>
        <translation>装备的底材</translation>
    </message>
    <message>
        <source>The item's base; left out, drawn</source>
        <translation>装备的底材；不填则随机抽取</translation>
    </message>
    <message>
        <source>The item's base; left out, it is drawn by weight</source>
        <translation>装备的底材；不填则按权重抽取</translation>
    </message>
    <message>
        <source>The item's rarity; left out, drawn</source>
        <translation>装备的稀有度；不填则随机抽取</translation>
    </message>
    <message>
        <source>The item's rarity; left out, it is drawn by weight</source>
        <translation>装备的稀有度；不填则按权重抽取</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>棋力天梯</translation>
    </message>
    <message>
        <source>The last step of the plan was paid at %1.</source>
        <translation>计划的最后一步在 %1 完成支付。</translation>
    </message>
    <message>
        <source>The least of each stat</source>
        <translation>各属性的最低要求</translation>
    </message>
    <message>
        <source>The level needed to wear it</source>
        <translation>穿戴所需的等级</translation>
    </message>
    <message>
        <source>The level of the items that drop</source>
        <translation>掉落装备的物品等级</translation>
    </message>
    <message>
        <source>The level to reach; left out, the track's highest</source>
        <translation>目标等级；不填则为该路线的最高等级</translation>
    </message>
    <message>
        <source>The level to start at</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>The likeliest affixes</source>
        <translation>最常见的词缀</translation>
    </message>
    <message>
        <source>The lowest final value</source>
        <translation>最终值的下限</translation>
    </message>
    <message>
        <source>The lowest item level that it drops at; left out, its `level`</source>
        <translation>可掉落的最低物品等级；不填则取它的 `level`</translation>
    </message>
    <message>
        <source>The lowest item level that it rolls at</source>
        <translation>可出现的最低物品等级</translation>
    </message>
    <message>
        <source>The lowest roll</source>
        <translation>随机的最小值</translation>
    </message>
    <message>
        <source>The lowest roll in the band</source>
        <translation>区间内的最小值</translation>
    </message>
    <message>
        <source>The metric is at least this</source>
        <translation>指标不低于此值</translation>
    </message>
    <message>
        <source>The metric is at most this</source>
        <translation>指标不高于此值</translation>
    </message>
    <message>
        <source>The metric is this number, word or null</source>
        <translation>指标等于此数字、词语或 null</translation>
    </message>
    <message>
        <source>The most affixes of each type on one item</source>
        <translation>一件装备上各类型词缀的条数上限</translation>
    </message>
    <message>
        <source>The most heads; left out, no limit</source>
        <translation>人数上限；不填则无上限</translation>
    </message>
    <message>
        <source>The most moves that it looks ahead</source>
        <translation>最多向后推算的手数</translation>
    </message>
    <message>
        <source>The most work was lost to %1, at %2.</source>
        <translation>产能损失最大的是 %2，原因：%1。</translation>
    </message>
    <message>
        <source>The name of the game or pack</source>
        <translation>游戏或配置包的名称</translation>
    </message>
    <message>
        <source>The name that people see</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>The new level; left out, `level`, or 0 with `destroy`</source>
        <translation>失败后的等级；不填则为 `level`，有 `destroy` 时为 0</translation>
    </message>
    <message>
        <source>The options of the analysis</source>
        <translation>分析的选项</translation>
    </message>
    <message>
        <source>The pack has no `combat_rules`, so the stat dps is dealt as one hit a second.</source>
        <translation>配置包没有 `combat_rules`，因此按每秒一次攻击造成 dps 属性的伤害。</translation>
    </message>
    <message>
        <source>The pack has no `enemies`, so the target has no stats and never dies. Runs: %1, of %2 s each.</source>
        <translation>配置包没有 `enemies`，目标是一个没有属性、不会死亡的木桩。共 %1 轮，每轮 %2 秒。</translation>
    </message>
    <message>
        <source>The people and their needs</source>
        <translation>居民及其需求</translation>
    </message>
    <message>
        <source>The plan stopped at step %1 of %2, %3: %4.</source>
        <translation>计划卡在第 %1 步（共 %2 步），即%3：%4。</translation>
    </message>
    <message>
        <source>The player who opens has the advantage, and scores %1.</source>
        <translation>开局方占优，得分率为 %1。</translation>
    </message>
    <message>
        <source>The player who opens is at a disadvantage, and scores %1.</source>
        <translation>开局方处于劣势，得分率为 %1。</translation>
    </message>
    <message>
        <source>The player who opens scores %1, so these games show no advantage either way.</source>
        <translation>开局方的得分率为 %1，这些对局看不出哪方占优。</translation>
    </message>
    <message>
        <source>The rarities that it rolls on; left out, all</source>
        <translation>可出现的稀有度；不填则不限</translation>
    </message>
    <message>
        <source>The resource affected</source>
        <translation>受影响的资源</translation>
    </message>
    <message>
        <source>The reusable parts that it is made of</source>
        <translation>构成它的可复用组件</translation>
    </message>
    <message>
        <source>The rule set</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The script passed; assertions made: %1.</source>
        <translation>脚本已通过，共执行 %1 条断言。</translation>
    </message>
    <message>
        <source>The set that it belongs to</source>
        <translation>所属的套装</translation>
    </message>
    <message>
        <source>The share by which a hit's damage varies, evenly, either way</source>
        <translation>伤害上下均匀浮动的比例</translation>
    </message>
    <message>
        <source>The share by which it may move from an earlier revision</source>
        <translation>相对于之前的版本，允许变动的比例</translation>
    </message>
    <message>
        <source>The share of the stock that is lost each second</source>
        <translation>每秒损耗的库存比例</translation>
    </message>
    <message>
        <source>The slots that it rolls on; left out, all</source>
        <translation>可出现的部位；不填则不限</translation>
    </message>
    <message>
        <source>The stat that it changes</source>
        <translation>它修正的属性</translation>
    </message>
    <message>
        <source>The stat that players choose items by; left out, the one that is compared</source>
        <translation>玩家挑选装备时看重的属性；不填则为要比较的属性</translation>
    </message>
    <message>
        <source>The stat to compare; left out, dps</source>
        <translation>要比较的属性；不填则为 dps</translation>
    </message>
    <message>
        <source>The stock at the start</source>
        <translation>初始库存</translation>
    </message>
    <message>
        <source>The table `sweep` has %1 more metrics; --metric chooses.</source>
        <translation>`sweep` 表中还有 %1 个指标；可用 --metric 选择。</translation>
    </message>
    <message>
        <source>The target takes %1 copies in all, and %2 workers to staff whole ones.</source>
        <translation>达成目标共需 %1 座设施，按整座配齐人手需要 %2 名工人。</translation>
    </message>
    <message>
        <source>The target takes %1 copies in all.</source>
        <translation>达成目标共需 %1 座设施。</translation>
    </message>
    <message>
        <source>The tier %1 of %2 cannot roll: %3.</source>
        <translation>%2 的档位 %1 不会出现：%3。</translation>
    </message>
    <message>
        <source>The time when it starts</source>
        <translation>开始的时间</translation>
    </message>
    <message>
        <source>The type that it is drawn under</source>
        <translation>它按哪个类型抽取</translation>
    </message>
    <message>
        <source>The upgrade level of every item, as far as its track goes</source>
        <translation>每件装备的强化等级（不超过其路线的上限）</translation>
    </message>
    <message>
        <source>The upgrade track</source>
        <translation>强化路线</translation>
    </message>
    <message>
        <source>The version of the pack format</source>
        <translation>配置包格式的版本</translation>
    </message>
    <message>
        <source>The win starts at %1.</source>
        <translation>必胜从 %1 开始。</translation>
    </message>
    <message>
        <source>The worst is run %1, which --run %1 replays. %2</source>
        <translation>最差的是第 %1 轮，可用 --run %1 回放。%2</translation>
    </message>
    <message>
        <source>These figures are for a what-if:%1</source>
        <translation>这些数据基于假设方案：%1</translation>
    </message>
    <message>
        <source>These rule each other out: %1.</source>
        <translation>这些条件互相矛盾：%1。</translation>
    </message>
    <message>
        <source>This attempt in a row at one level is certain</source>
        <translation>保底：在同一等级连续尝试到第几次时必定成功</translation>
    </message>
    <message>
        <source>This tick</source>
        <translation>本帧</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>档位</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>档位</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time short</source>
        <translation>短缺时间</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>击杀时间</translation>
    </message>
    <message>
        <source>Time to kill: %1 s on average, and from %2 to %3 s in nine runs of ten.</source>
        <translation>击杀时间：平均 %1 秒，九成的轮次在 %2 至 %3 秒之间。</translation>
    </message>
    <message>
        <source>Times a run</source>
        <translation>每轮次数</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Too close to a bound to be sure: %1.</source>
        <translation>过于接近边界、无法确定的：%1 个。</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>总花费</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Tracks side by side</source>
        <translation>路线对比</translation>
    </message>
    <message>
        <source>Trips that take workers away for a reward</source>
        <translation>派出工人换取奖励的行动</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Units of it for one that is short</source>
        <translation>每短缺一个单位，需要用多少来替代</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Value %1% higher</source>
        <translation>数值上调 %1%</translation>
    </message>
    <message>
        <source>Value %1% lower</source>
        <translation>数值下调 %1%</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Values by their effect on %1</source>
        <translation>各数值对 %1 的影响</translation>
    </message>
    <message>
        <source>Values changed: %1. Answers that changed: %2 of %3.</source>
        <translation>改动了 %1 个数值。%3 项结果中有 %2 项发生变化。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>Weights by tier ID, for tiers that have none of their own</source>
        <translation>按档位 ID 给出的权重，用于自身没有权重的档位</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What a batch gives</source>
        <translation>每批得到的产出</translation>
    </message>
    <message>
        <source>What a batch takes</source>
        <translation>每批消耗的原料</translation>
    </message>
    <message>
        <source>What a critical hit's damage is multiplied by</source>
        <translation>暴击的伤害倍率</translation>
    </message>
    <message>
        <source>What a head takes each second</source>
        <translation>每人每秒的消耗</translation>
    </message>
    <message>
        <source>What a kill or a chest gives</source>
        <translation>击杀或宝箱的产出</translation>
    </message>
    <message>
        <source>What a loadout is tried against</source>
        <translation>用来测试配装的对手</translation>
    </message>
    <message>
        <source>What a player does with an hour</source>
        <translation>玩家一小时的游戏内容</translation>
    </message>
    <message>
        <source>What a roll can give</source>
        <translation>可能抽到的内容</translation>
    </message>
    <message>
        <source>What a wearer needs besides level</source>
        <translation>除等级以外的穿戴要求</translation>
    </message>
    <message>
        <source>What affixes add</source>
        <translation>词缀提供的属性</translation>
    </message>
    <message>
        <source>What an effect's damage is multiplied by, for each type that a script may name</source>
        <translation>效果伤害的倍率，按脚本可使用的伤害类型列出</translation>
    </message>
    <message>
        <source>What an upgrade costs, for the average player and for the unlucky one</source>
        <translation>强化的花费：普通玩家要多少，运气差的玩家要多少</translation>
    </message>
    <message>
        <source>What can roll on an item</source>
        <translation>装备上可随机出现的属性</translation>
    </message>
    <message>
        <source>What combat formulas read as `enemy.STAT`</source>
        <translation>战斗公式中 `enemy.STAT` 的取值</translation>
    </message>
    <message>
        <source>What combat formulas read as `enemy.level`</source>
        <translation>战斗公式中 `enemy.level` 的取值</translation>
    </message>
    <message>
        <source>What each facility adds or takes a second</source>
        <translation>各设施每秒的产出与消耗</translation>
    </message>
    <message>
        <source>What failures do; the rest keep the level</source>
        <translation>失败的后果；其余情况等级不变</translation>
    </message>
    <message>
        <source>What happens by schedule, chance or condition</source>
        <translation>按时间、概率或条件发生的事情</translation>
    </message>
    <message>
        <source>What is fought; left out, the enemy nearest to the loadout's level</source>
        <translation>战斗的对手；不填则取等级最接近配装的敌人</translation>
    </message>
    <message>
        <source>What is played, in order</source>
        <translation>依次游玩的内容</translation>
    </message>
    <message>
        <source>What is stocked, spent and paid</source>
        <translation>用于储存、消耗和支付的东西</translation>
    </message>
    <message>
        <source>What is worn</source>
        <translation>穿戴的装备</translation>
    </message>
    <message>
        <source>What it does to stats</source>
        <translation>它对属性的修正</translation>
    </message>
    <message>
        <source>What makes up for it when it is short, in order</source>
        <translation>短缺时依次用什么来补足</translation>
    </message>
    <message>
        <source>What most players wear at the end</source>
        <translation>多数玩家最终穿戴的装备</translation>
    </message>
    <message>
        <source>What moves %1</source>
        <translation>影响 %1 的因素</translation>
    </message>
    <message>
        <source>What rarity weights read as `magic_find`</source>
        <translation>稀有度权重中 `magic_find` 的取值</translation>
    </message>
    <message>
        <source>What researching it costs</source>
        <translation>研究的花费</translation>
    </message>
    <message>
        <source>What setting out costs</source>
        <translation>出发的花费</translation>
    </message>
    <message>
        <source>What stands in</source>
        <translation>用什么来替代</translation>
    </message>
    <message>
        <source>What the effects printed in the first run</source>
        <translation>效果脚本在第一轮中的输出</translation>
    </message>
    <message>
        <source>What the first copy costs</source>
        <translation>第一座的造价</translation>
    </message>
    <message>
        <source>What the items add to each stat's starting value</source>
        <translation>装备在各属性初始值之上的加成</translation>
    </message>
    <message>
        <source>What the player does</source>
        <translation>玩家进行的玩法</translation>
    </message>
    <message>
        <source>What they bring back</source>
        <translation>带回的奖励</translation>
    </message>
    <message>
        <source>What to build, research and send, in order</source>
        <translation>依次建造、研究和派遣的内容</translation>
    </message>
    <message>
        <source>What turns inputs into outputs</source>
        <translation>把原料变成产出的建筑</translation>
    </message>
    <message>
        <source>Where each term is written</source>
        <translation>各项的配置位置</translation>
    </message>
    <message>
        <source>Where it is worn</source>
        <translation>穿戴的部位</translation>
    </message>
    <message>
        <source>Where items are worn</source>
        <translation>装备穿戴的位置</translation>
    </message>
    <message>
        <source>Where random numbers start; a seed always gives the same result</source>
        <translation>随机种子；相同的种子总是得到相同的结果</translation>
    </message>
    <message>
        <source>Where they come from</source>
        <translation>掉落来源</translation>
    </message>
    <message>
        <source>Whether a line with enemy stones at both ends does not win</source>
        <translation>两端都被对方堵住的连线是否不算获胜</translation>
    </message>
    <message>
        <source>Whether a longer line does not win</source>
        <translation>长连是否不算获胜</translation>
    </message>
    <message>
        <source>Whether an automatic player builds after the plan</source>
        <translation>计划完成后，是否由自动管理继续建造</translation>
    </message>
    <message>
        <source>Whether black needs exactly five, and loses by a double three, double four or overline</source>
        <translation>黑方是否必须恰好五连，且三三、四四、长连判负</translation>
    </message>
    <message>
        <source>Whether gomoku rules are fair to both colours, and how strong the players are</source>
        <translation>五子棋规则对黑白双方是否公平，各棋手的棋力如何</translation>
    </message>
    <message>
        <source>Whether it drops nothing</source>
        <translation>是否不掉落任何东西</translation>
    </message>
    <message>
        <source>Whether it starts only once</source>
        <translation>是否只触发一次</translation>
    </message>
    <message>
        <source>Whether it works on or waits when an output is at its cap</source>
        <translation>产出达到上限时，是继续生产还是等待</translation>
    </message>
    <message>
        <source>Whether the item is lost</source>
        <translation>装备是否损毁</translation>
    </message>
    <message>
        <source>Whether to work out percentiles, which take most of the time</source>
        <translation>是否计算百分位（这是最耗时的部分）</translation>
    </message>
    <message>
        <source>Which game of a record that holds several; left out, the first</source>
        <translation>棋谱含多局时选用第几局；不填则为第一局</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>White is to move.</source>
        <translation>轮到白方。</translation>
    </message>
    <message>
        <source>White stones to set up</source>
        <translation>预先摆放的白子</translation>
    </message>
    <message>
        <source>White wins by force.</source>
        <translation>白方必胜。</translation>
    </message>
    <message>
        <source>White wins with %1 in a row, from %2 to %3.</source>
        <translation>白胜：从 %2 到 %3 连成 %1 子。</translation>
    </message>
    <message>
        <source>White wins: black's %1 is a forbidden %2.</source>
        <translation>白胜：黑方的 %1 是%2禁手。</translation>
    </message>
    <message>
        <source>Who has won a gomoku position, and where black may not play</source>
        <translation>判定五子棋局面的胜负，并标出黑方的禁手点</translation>
    </message>
    <message>
        <source>Who moves first: black or white. Left out, it is black unless black has more stones</source>
        <translation>谁先走：black 或 white。不填则黑先，除非黑子更多</translation>
    </message>
    <message>
        <source>Who wins a gomoku position with best play, if that can be proved</source>
        <translation>五子棋局面在最佳应对下谁会获胜（如果能够证明）</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>With --activity, also give the chance of a match within so many hours</source>
        <translation>与 --activity 搭配，同时给出在这么多小时内刷到的概率</translation>
    </message>
    <message>
        <source>With --activity, play for so long, in place of --count</source>
        <translation>与 --activity 搭配，模拟这么长时间，取代 --count</translation>
    </message>
    <message>
        <source>With `at`: seconds between its starts</source>
        <translation>与 `at` 搭配：每隔多少秒再次开始</translation>
    </message>
    <message>
        <source>With best play the game is a draw: neither colour can force a win.</source>
        <translation>双方都走最佳着法时是和棋：谁都没有必胜。</translation>
    </message>
    <message>
        <source>With every copy at full speed, no resource runs short.</source>
        <translation>所有设施满负荷运转时，没有资源短缺。</translation>
    </message>
    <message>
        <source>Workings</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Worst 5%</source>
        <translation>最差 5%</translation>
    </message>
    <message>
        <source>Write every game to this .sgf file</source>
        <translation>把所有对局写入这个 .sgf 文件</translation>
    </message>
    <message>
        <source>Write every item with its share code: as JSON lines to a .jsonl file, or else as CSV</source>
        <translation>写出每件装备及其分享码：.jsonl 文件为逐行 JSON，其余为 CSV</translation>
    </message>
    <message>
        <source>YAML reads %1 as a comment; put the colour in quotes</source>
        <translation>YAML 会把 %1 当作注释；请给颜色加引号</translation>
    </message>
    <message>
        <source>`change` needs --against</source>
        <translation>`change` 需要 --against</translation>
    </message>
    <message>
        <source>`max_drop_level` is %1, but it starts to drop at level %2</source>
        <translation>`max_drop_level` 为 %1，但它从 %2 级才开始掉落</translation>
    </message>
    <message>
        <source>`max_level` is %1, which is below the `level` of %2</source>
        <translation>`max_level` 为 %1，低于 `level` 的 %2</translation>
    </message>
    <message>
        <source>`min` is %1, which is above the `max` of %2</source>
        <translation>`min` 为 %1，大于 `max` 的 %2</translation>
    </message>
    <message>
        <source>a %1 file holds one section; choose one with --section: %2</source>
        <translation>一个 %1 文件只能容纳一张表；请用 --section 选择：%2</translation>
    </message>
    <message>
        <source>a backslash in double quotes starts an escape; double it, or use single quotes</source>
        <translation>双引号内的反斜杠表示转义；请写两个反斜杠，或改用单引号</translation>
    </message>
    <message>
        <source>a board has %1 to %2 points a side, so it cannot be %3x%4</source>
        <translation>棋盘每边为 %1 至 %2 路，不能是 %3x%4</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>有括号没有闭合</translation>
    </message>
    <message>
        <source>a byte order mark, which only the start of a file may have</source>
        <translation>字节顺序标记，它只能出现在文件开头</translation>
    </message>
    <message>
        <source>a chance can be set only in a pack without errors</source>
        <translation>只有配置包没有错误时才能设定概率</translation>
    </message>
    <message>
        <source>a chance must be from 0 to 1, but this is %1 when %2</source>
        <translation>概率必须在 0 至 1 之间，但当 %2 时它是 %1</translation>
    </message>
    <message>
        <source>a character needs a class</source>
        <translation>角色需要有职业</translation>
    </message>
    <message>
        <source>a chart is drawn as .png, .svg or .pdf, and '%1' is none of them</source>
        <translation>图表只能保存为 .png、.svg 或 .pdf，“%1”不是这些格式</translation>
    </message>
    <message>
        <source>a choice is written 'a ? b : c'</source>
        <translation>条件选择的写法是“a ? b : c”</translation>
    </message>
    <message>
        <source>a colony cannot be stepped by one of its own listeners</source>
        <translation>不能在殖民地自己的监听函数中推进它</translation>
    </message>
    <message>
        <source>a colony cannot step back, so not by %1 ticks</source>
        <translation>殖民地不能倒退，无法推进 %1 帧</translation>
    </message>
    <message>
        <source>a comma may only part the arguments of a function; write decimals with a point</source>
        <translation>逗号只能用来分隔函数的参数；小数请用小数点</translation>
    </message>
    <message>
        <source>a cost cannot be negative, but this is %1 when %2</source>
        <translation>花费不能为负，但当 %2 时它是 %1</translation>
    </message>
    <message>
        <source>a file of the pack cannot be read; mend it first, from the problems list</source>
        <translation>配置包中有文件无法读取；请先通过问题列表修正</translation>
    </message>
    <message>
        <source>a formula may have at most %1 characters</source>
        <translation>公式最多 %1 个字符</translation>
    </message>
    <message>
        <source>a formula needs no '=' before it</source>
        <translation>公式前面不需要“=”</translation>
    </message>
    <message>
        <source>a full store</source>
        <translation>满仓溢出</translation>
    </message>
    <message>
        <source>a full store of %1</source>
        <translation>%1 满仓</translation>
    </message>
    <message>
        <source>a full-width '%1'</source>
        <translation>全角的“%1”</translation>
    </message>
    <message>
        <source>a full-width colon</source>
        <translation>全角冒号</translation>
    </message>
    <message>
        <source>a full-width comma</source>
        <translation>全角逗号</translation>
    </message>
    <message>
        <source>a goal names one metric, but '%1' matches %2</source>
        <translation>一个目标只能指定一个指标，但“%1”匹配了 %2 个</translation>
    </message>
    <message>
        <source>a header holds every section, so it takes no --section</source>
        <translation>头文件包含所有表，因此不接受 --section</translation>
    </message>
    <message>
        <source>a key cannot start here; check the indent, or put text that holds ': ' in quotes</source>
        <translation>键不能从这里开始；请检查缩进，或给含有“: ”的文本加引号</translation>
    </message>
    <message>
        <source>a key must be text, not a list or a map</source>
        <translation>键必须是文本，不能是列表或映射</translation>
    </message>
    <message>
        <source>a key needs a colon and a space after it</source>
        <translation>键的后面需要半角冒号和一个空格</translation>
    </message>
    <message>
        <source>a line of %1 (win_length) does not fit on a %2 board, so nobody can win</source>
        <translation>%2 的棋盘放不下 %1 连（win_length），谁也赢不了</translation>
    </message>
    <message>
        <source>a match has at most %1 games in all, and --games is for each pair of players</source>
        <translation>一场比赛总共最多 %1 局，而 --games 是每对棋手的局数</translation>
    </message>
    <message>
        <source>a modifier needs both `min` and `max`, or else a `value`</source>
        <translation>属性修正需要同时有 `min` 和 `max`，否则需要 `value`</translation>
    </message>
    <message>
        <source>a modifier needs exactly one of: `value`; `min` and `max`; `bands`</source>
        <translation>属性修正必须且只能有以下之一：`value`；`min` 和 `max`；`bands`</translation>
    </message>
    <message>
        <source>a no-break or full-width space</source>
        <translation>不换行空格或全角空格</translation>
    </message>
    <message>
        <source>a pack cannot name a file for '%1'; give it on the command line</source>
        <translation>配置包不能为“%1”指定文件；请在命令行中给出</translation>
    </message>
    <message>
        <source>a pack has no section '%1'</source>
        <translation>配置包中不能有“%1”这张表</translation>
    </message>
    <message>
        <source>a pack is exported as .csv, .tsv, .xlsx, .json or .h, and '%1' is none of them</source>
        <translation>配置包可导出为 .csv、.tsv、.xlsx、.json 或 .h，而“%1”不属于其中任何一种</translation>
    </message>
    <message>
        <source>a pack never names a program to run; give --%1 on the command line</source>
        <translation>配置包不能指定要运行的程序；请在命令行中给出 --%1</translation>
    </message>
    <message>
        <source>a pack's file is a map of sections, such as 'affixes:'</source>
        <translation>配置包的文件应是由各张表组成的映射，如“affixes:”</translation>
    </message>
    <message>
        <source>a parameter cannot be called '%1', which formulas already read</source>
        <translation>参数不能叫“%1”，公式已经使用了这个名字</translation>
    </message>
    <message>
        <source>a path is needed, such as affixes.fire_damage.weight</source>
        <translation>需要一个路径，如 affixes.fire_damage.weight</translation>
    </message>
    <message>
        <source>a plan may have at most %1 copies and other steps in all</source>
        <translation>一个计划中的座数和其他步骤总共最多 %1 个</translation>
    </message>
    <message>
        <source>a player has nodes or time_ms, not both</source>
        <translation>棋手只能设置 nodes 和 time_ms 之一</translation>
    </message>
    <message>
        <source>a player with a script cannot also have nodes, time_ms, depth or mistakes</source>
        <translation>使用脚本的棋手不能再设置 nodes、time_ms、depth 或 mistakes</translation>
    </message>
    <message>
        <source>a player's script must define the function move(game)</source>
        <translation>棋手脚本必须定义函数 move(game)</translation>
    </message>
    <message>
        <source>a quote is never closed in: %1</source>
        <translation>引号没有闭合：%1</translation>
    </message>
    <message>
        <source>a replacement cannot be a %1</source>
        <translation>替换内容不能是 %1</translation>
    </message>
    <message>
        <source>a rule for a facility or a tag takes only the factors 'speed', 'output' and 'input'</source>
        <translation>针对设施或标签的规则只能使用“speed”“output”“input”这几个系数</translation>
    </message>
    <message>
        <source>a rule for a resource takes only the factors 'output', 'need' and 'max'</source>
        <translation>针对资源的规则只能使用“output”“need”“max”这几个系数</translation>
    </message>
    <message>
        <source>a rule takes exactly one of 'facility', 'tag' and 'resource'</source>
        <translation>一条规则必须且只能有“facility”“tag”“resource”之一</translation>
    </message>
    <message>
        <source>a run may have at most %1 ticks; shorten the duration or lengthen the tick</source>
        <translation>一轮模拟最多 %1 帧；请缩短时长或加大帧间隔</translation>
    </message>
    <message>
        <source>a script can add at most %1 MB to the pack</source>
        <translation>脚本最多只能向配置包添加 %1 MB</translation>
    </message>
    <message>
        <source>a script cannot name a file for '%1'; give it on the command line</source>
        <translation>脚本不能为“%1”指定文件；请在命令行中给出</translation>
    </message>
    <message>
        <source>a script cannot name a program to run; give --%1 on the command line</source>
        <translation>脚本不能指定要运行的程序；请在命令行中给出 --%1</translation>
    </message>
    <message>
        <source>a script takes only a 'seed', which is a whole number</source>
        <translation>脚本只接受“seed”，且必须是整数</translation>
    </message>
    <message>
        <source>a size is one number, or [width, height]</source>
        <translation>大小是一个数字，或 [宽, 高]</translation>
    </message>
    <message>
        <source>a smart quote</source>
        <translation>弯引号</translation>
    </message>
    <message>
        <source>a step of a plan takes exactly one of 'build', 'research' and 'mission'</source>
        <translation>计划的一个步骤必须且只能有“build”“research”“mission”之一</translation>
    </message>
    <message>
        <source>a study has either 'run' or 'script'</source>
        <translation>监测项必须且只能有“run”和“script”之一</translation>
    </message>
    <message>
        <source>a sweep has at most %1 points</source>
        <translation>一次扫描最多 %1 个点</translation>
    </message>
    <message>
        <source>a sweep keeps at most %1 figures, and this has %2 metrics at %3 points; choose some with --metric</source>
        <translation>参数扫描最多保留 %1 个数值，而这次有 %2 个指标、%3 个点；请用 --metric 选择其中一部分</translation>
    </message>
    <message>
        <source>a sweep needs --vary PATH=FROM:TO:STEP</source>
        <translation>扫描需要 --vary PATH=FROM:TO:STEP</translation>
    </message>
    <message>
        <source>a tab is used to indent; YAML needs spaces</source>
        <translation>这里用制表符缩进；YAML 需要空格</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>一个表</translation>
    </message>
    <message>
        <source>a typographic '%1'</source>
        <translation>排版符号“%1”</translation>
    </message>
    <message>
        <source>a weight is one number, or a list by tag such as [two_handed: 0, any: 50]</source>
        <translation>权重是一个数字，或按标签给出的列表，如 [two_handed: 0, any: 50]</translation>
    </message>
    <message>
        <source>a weight must be from 0 to %1, but this is %2 when %3</source>
        <translation>权重必须在 0 至 %1 之间，但当 %3 时它是 %2</translation>
    </message>
    <message>
        <source>a workbook's cell holds 32,767 characters, and this is longer; export CSV or TSV</source>
        <translation>工作簿的单元格最多容纳 32,767 个字符，而这里更长；请导出为 CSV 或 TSV</translation>
    </message>
    <message>
        <source>about %1 (%2 to %3)</source>
        <translation>约 %1（%2 至 %3）</translation>
    </message>
    <message>
        <source>after this change the file could not be read: %1</source>
        <translation>这样改动后文件将无法读取：%1</translation>
    </message>
    <message>
        <source>all runs together may have at most %1 ticks; for this colony, --runs can be at most %2</source>
        <translation>所有轮次合计最多 %1 帧；对这个殖民地，--runs 最大为 %2</translation>
    </message>
    <message>
        <source>amounts go by resource, as in {food = 10}</source>
        <translation>数量要按资源给出，如 {food = 10}</translation>
    </message>
    <message>
        <source>an amount of '%1' must be from 0 to %2, not %3</source>
        <translation>“%1”的数量必须在 0 至 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>an effect's script needs at least one of these global functions: %1</source>
        <translation>效果脚本至少需要定义以下全局函数之一：%1</translation>
    </message>
    <message>
        <source>an entry is only one of: a `table`; `nothing`; an item with `base` or `rarity`</source>
        <translation>一个掉落项只能是以下之一：`table`；`nothing`；带 `base` 或 `rarity` 的装备</translation>
    </message>
    <message>
        <source>an error that cannot be shown</source>
        <translation>无法显示的错误</translation>
    </message>
    <message>
        <source>an expectation needs min, max, equals or change</source>
        <translation>预期条件需要 min、max、equals 或 change</translation>
    </message>
    <message>
        <source>an hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>an interval has no '%1'</source>
        <translation>区间没有“%1”</translation>
    </message>
    <message>
        <source>an invisible character</source>
        <translation>不可见字符</translation>
    </message>
    <message>
        <source>an item needs a base, and a level, upgrade and durability of 0 or more</source>
        <translation>装备需要有底材，且等级、强化等级和耐久度都不能小于 0</translation>
    </message>
    <message>
        <source>an item needs one value for each modifier of its affixes, each within ±%1</source>
        <translation>装备词缀的每项属性修正都需要一个数值，且在 ±%1 以内</translation>
    </message>
    <message>
        <source>an item of a list in brackets cannot be empty</source>
        <translation>方括号列表中的项不能为空</translation>
    </message>
    <message>
        <source>an item without a rarity has no affixes</source>
        <translation>没有稀有度的装备不带词缀</translation>
    </message>
    <message>
        <source>an opening is pairs of whole numbers, such as 0,0, 1,-1, or points, such as h8i9</source>
        <translation>开局应是成对的整数（如 0,0, 1,-1）或棋盘上的点（如 h8i9）</translation>
    </message>
    <message>
        <source>an operator such as * is missing between two values</source>
        <translation>两个值之间缺少 * 之类的运算符</translation>
    </message>
    <message>
        <source>an outside engine plays only five in a row, and the rules '%1' have a win_length of %2</source>
        <translation>外部引擎只会下五连，而规则“%1”的 win_length 是 %2</translation>
    </message>
    <message>
        <source>any rarity</source>
        <translation>任意稀有度</translation>
    </message>
    <message>
        <source>argument %1 is %2, but must be from %3 to %4</source>
        <translation>第 %1 个参数是 %2，但必须在 %3 至 %4 之间</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>在 %1：%2</translation>
    </message>
    <message>
        <source>at depth %1 a move can take very long; add nodes or time_ms</source>
        <translation>深度为 %1 时，一手棋可能要算很久；请加上 nodes 或 time_ms</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at least %1 %2</source>
        <translation>%2 至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>at revision %1, %2 is a link to no file in the pack's folder</source>
        <translation>在版本 %1 中，%2 是链接，但没有指向配置包文件夹中的文件</translation>
    </message>
    <message>
        <source>bit %1 already belongs to %2, and all 64 are taken</source>
        <translation>第 %1 位已被 %2 占用，且 64 位已全部用完</translation>
    </message>
    <message>
        <source>bit %1 already belongs to %2; %3 is free</source>
        <translation>第 %1 位已被 %2 占用；第 %3 位可用</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑</translation>
    </message>
    <message>
        <source>both colours have a winning line</source>
        <translation>黑白双方都已连成获胜的线</translation>
    </message>
    <message>
        <source>breaking</source>
        <translation>不兼容</translation>
    </message>
    <message>
        <source>build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>building %1</source>
        <translation>建造 %1</translation>
    </message>
    <message>
        <source>call this with a colon, as in %1:%2(...)</source>
        <translation>请用冒号调用，如 %1:%2(...)</translation>
    </message>
    <message>
        <source>cannot list the files of %1: %2</source>
        <translation>无法列出 %1 中的文件：%2</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>cannot run %1: it is not on the search path</source>
        <translation>无法运行 %1：它不在搜索路径中</translation>
    </message>
    <message>
        <source>cannot run %1: it is not on the search path; write ./%1</source>
        <translation>无法运行 %1：它不在搜索路径中；请写成 ./%1</translation>
    </message>
    <message>
        <source>cannot run %1: there is no such file</source>
        <translation>无法运行 %1：文件不存在</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>cannot write the workbook %1: %2</source>
        <translation>无法写入工作簿 %1：%2</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>满仓溢出</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>chatter</source>
        <translation>无效输出</translation>
    </message>
    <message>
        <source>column '%1': %2</source>
        <translation>“%1”列：%2</translation>
    </message>
    <message>
        <source>columns %1 and %2 both give '%3'</source>
        <translation>第 %1 列和第 %2 列都给出了“%3”</translation>
    </message>
    <message>
        <source>consumed</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>decay</source>
        <translation>损耗</translation>
    </message>
    <message>
        <source>died</source>
        <translation>进程退出</translation>
    </message>
    <message>
        <source>double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>every entry that is picked here names another base</source>
        <translation>这里能抽到的掉落项都指定了别的底材</translation>
    </message>
    <message>
        <source>expect.%1 needs %2 arguments</source>
        <translation>expect.%1 需要 %2 个参数</translation>
    </message>
    <message>
        <source>expected %1 in %2</source>
        <translation>预期 %2 中包含 %1</translation>
    </message>
    <message>
        <source>expected %1 in {%2}</source>
        <translation>预期 {%2} 中包含 %1</translation>
    </message>
    <message>
        <source>expected %1, but got %2</source>
        <translation>预期为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>expected a number, a string or a boolean, not %1</source>
        <translation>需要数字、字符串或布尔值，不能是 %1</translation>
    </message>
    <message>
        <source>expected an error with %1, but got %2</source>
        <translation>预期出现含有 %1 的错误，实际为 %2</translation>
    </message>
    <message>
        <source>expected an error with %1, but there was none</source>
        <translation>预期出现含有 %1 的错误，但没有出错</translation>
    </message>
    <message>
        <source>expected one point, such as h8, not '%1'</source>
        <translation>需要一个点，如 h8，不能是“%1”</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>first</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>for_each has no value of '%1' to repeat the study for</source>
        <translation>for_each 中的“%1”没有可供遍历的值</translation>
    </message>
    <message>
        <source>for_each makes more than %1 combinations, counting those of all studies</source>
        <translation>for_each 生成的组合超过 %1 个（所有监测项合计）</translation>
    </message>
    <message>
        <source>for_each needs 'run'; a script has loops of its own</source>
        <translation>for_each 需要配合“run”使用；脚本可以自己写循环</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>full</source>
        <translation>仓库已满</translation>
    </message>
    <message>
        <source>game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>git has no plain file for %1 at revision %2</source>
        <translation>在版本 %2 中，%1 不是普通文件</translation>
    </message>
    <message>
        <source>git knows no revision '%1'</source>
        <translation>git 中没有版本“%1”</translation>
    </message>
    <message>
        <source>give either --progression or --activity</source>
        <translation>请指定 --progression 或 --activity 之一</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>得到</translation>
    </message>
    <message>
        <source>has no property name in capitals before it</source>
        <translation>前面缺少大写的属性名</translation>
    </message>
    <message>
        <source>illegal move</source>
        <translation>非法着法</translation>
    </message>
    <message>
        <source>in %1, the entry %2 of %3 gives nothing: no base drops at item level %4</source>
        <translation>在 %1 中，%3 的掉落项 %2 没有产出：物品等级为 %4 时没有底材会掉落</translation>
    </message>
    <message>
        <source>in a replacement, a percent sign goes before a digit or another percent sign</source>
        <translation>在替换文本中，百分号后面必须是数字或另一个百分号</translation>
    </message>
    <message>
        <source>in a saved item its code, %1, looks like that of %2; `code: %3` is free</source>
        <translation>在装备存档中，它的编码 %1 与 %2 的无法区分；`code: %3` 可用</translation>
    </message>
    <message>
        <source>in the colony '%1', '%2' is consumed by %3 but never produced</source>
        <translation>在殖民地“%1”中，“%2”被 %3 消耗，却没有任何产出</translation>
    </message>
    <message>
        <source>in the colony '%1', the loop of %2 needs its own product '%3' to start, and there is not enough</source>
        <translation>在殖民地“%1”中，%2 的循环需要自己的产物“%3”才能启动，而库存不足</translation>
    </message>
    <message>
        <source>in the order %1</source>
        <translation>顺序为 %1</translation>
    </message>
    <message>
        <source>input</source>
        <translation>原料不足</translation>
    </message>
    <message>
        <source>inside braces a comma ends the value '%1', and leaves '%2' over; write decimals with a point, a list in [ ], and text or a formula with commas in quotes</source>
        <translation>花括号内的逗号结束了值“%1”，多出了“%2”；小数请用小数点，列表请放在 [ ] 中，含逗号的文本或公式请加引号</translation>
    </message>
    <message>
        <source>is a second move in a row by one colour</source>
        <translation>是同一方连走的第二手</translation>
    </message>
    <message>
        <source>is not a board size</source>
        <translation>不是棋盘大小</translation>
    </message>
    <message>
        <source>is not a point of the %1 board</source>
        <translation>不是 %1 棋盘上的点</translation>
    </message>
    <message>
        <source>it costs %1 %2, and there is %3</source>
        <translation>它需要 %1 %2，而库存只有 %3</translation>
    </message>
    <message>
        <source>it did not answer %1 within %2 ms</source>
        <translation>它没有在 %2 毫秒内应答 %1</translation>
    </message>
    <message>
        <source>it did not answer %1 within %2 ms, but printed '%3'</source>
        <translation>它没有在 %2 毫秒内应答 %1，只输出了“%3”</translation>
    </message>
    <message>
        <source>it did not start: %1</source>
        <translation>它未能启动：%1</translation>
    </message>
    <message>
        <source>it drops from item level %1, and items here are of level %2</source>
        <translation>它从物品等级 %1 起掉落，而这里的物品等级是 %2</translation>
    </message>
    <message>
        <source>it drops up to item level %1, and items here are of level %2</source>
        <translation>它只掉落到物品等级 %1，而这里的物品等级是 %2</translation>
    </message>
    <message>
        <source>it exited with status %1 before it answered %2</source>
        <translation>它在应答 %2 之前以状态码 %1 退出</translation>
    </message>
    <message>
        <source>it exited with status %1 before it answered %2, saying '%3'</source>
        <translation>它在应答 %2 之前以状态码 %1 退出，并输出了“%3”</translation>
    </message>
    <message>
        <source>it has no tiers</source>
        <translation>它没有任何档位</translation>
    </message>
    <message>
        <source>it is not due before %1</source>
        <translation>它最早要到 %1 才执行</translation>
    </message>
    <message>
        <source>it needs a base tagged %1</source>
        <translation>它需要带 %1 标签的底材</translation>
    </message>
    <message>
        <source>it needs item level %1</source>
        <translation>它需要物品等级 %1</translation>
    </message>
    <message>
        <source>it played an illegal move: %1</source>
        <translation>它走了非法着法：%1</translation>
    </message>
    <message>
        <source>it played an illegal move: %1,%2 is off the %3 board</source>
        <translation>它走了非法着法：%1,%2 在 %3 的棋盘之外</translation>
    </message>
    <message>
        <source>it printed '%1', which is no answer to %2, and no MESSAGE or DEBUG line</source>
        <translation>它输出了“%1”，这既不是对 %2 的应答，也不是 MESSAGE 或 DEBUG 行</translation>
    </message>
    <message>
        <source>it refused %1 with '%2'</source>
        <translation>它以“%2”拒绝了 %1</translation>
    </message>
    <message>
        <source>it requires %1</source>
        <translation>它需要前置 %1</translation>
    </message>
    <message>
        <source>it rolls only in these slots: %1</source>
        <translation>它只出现在这些部位：%1</translation>
    </message>
    <message>
        <source>it rolls only on bases for these classes: %1</source>
        <translation>它只出现在这些职业的底材上：%1</translation>
    </message>
    <message>
        <source>it rolls only on these rarities: %1</source>
        <translation>它只出现在这些稀有度上：%1</translation>
    </message>
    <message>
        <source>it rolls only up to item level %1</source>
        <translation>它只出现在物品等级 %1 及以下</translation>
    </message>
    <message>
        <source>it takes %1 workers, and there are %2</source>
        <translation>它需要 %1 名工人，而现在只有 %2 名</translation>
    </message>
    <message>
        <source>its `drops` open no table at a rate above 0</source>
        <translation>它的 `drops` 中没有开启次数大于 0 的掉落表</translation>
    </message>
    <message>
        <source>its code, %1, is also that of %2; `code: %3` is free</source>
        <translation>它的编码 %1 与 %2 相同；`code: %3` 可用</translation>
    </message>
    <message>
        <source>its number of YAML documents has changed</source>
        <translation>其中 YAML 文档的数量变了</translation>
    </message>
    <message>
        <source>its number of affixes is at most %1</source>
        <translation>它最多只有 %1 条词缀</translation>
    </message>
    <message>
        <source>its rarity allows only %1 of the type %2</source>
        <translation>它的稀有度只允许 %1 条 %2 类型的词缀</translation>
    </message>
    <message>
        <source>its script failed at %1: %2</source>
        <translation>它的脚本在 %1 出错：%2</translation>
    </message>
    <message>
        <source>its script was still running after %1 s, at %2</source>
        <translation>它的脚本运行 %1 秒后仍未结束，停在 %2</translation>
    </message>
    <message>
        <source>its type, %1, has a weight of 0</source>
        <translation>它的类型 %1 权重为 0</translation>
    </message>
    <message>
        <source>its weight is 0</source>
        <translation>它的权重为 0</translation>
    </message>
    <message>
        <source>its weight is 0 on bases tagged %1</source>
        <translation>它在带 %1 标签的底材上权重为 0</translation>
    </message>
    <message>
        <source>its weight is 0, and no entry that is picked here names it</source>
        <translation>它的权重为 0，且这里能抽到的掉落项都没有指定它</translation>
    </message>
    <message>
        <source>keys that are coroutines, built-in functions or Steelyard's objects have no fixed order; keep them in a list</source>
        <translation>以协程、内置函数或 Steelyard 对象为键时没有固定顺序；请把它们放在列表中</translation>
    </message>
    <message>
        <source>level %1 of %2 cannot be passed in practice: the cost is too large to count</source>
        <translation>%2 的第 %1 级实际上无法通过：花费大到无法计算</translation>
    </message>
    <message>
        <source>level %1 of %2 cannot be passed: its chance of success is 0</source>
        <translation>%2 的第 %1 级无法通过：成功率为 0</translation>
    </message>
    <message>
        <source>line %1 has to be put right first: %2</source>
        <translation>需要先修正第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1 is not a move such as 8,8,0, but more moves follow it</source>
        <translation>第 %1 行不是 8,8,0 这样的着法，但后面还有着法</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1: %2,%3 is off the %4 board</source>
        <translation>第 %1 行：%2,%3 在 %4 的棋盘之外</translation>
    </message>
    <message>
        <source>line %1: %2[%3] %4</source>
        <translation>第 %1 行：%2[%3] %4</translation>
    </message>
    <message>
        <source>line %1: a '[' is never closed</source>
        <translation>第 %1 行：“[”没有闭合</translation>
    </message>
    <message>
        <source>mend %1:%2 first: %3</source>
        <translation>请先修正 %1:%2：%3</translation>
    </message>
    <message>
        <source>mission</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>move %1: %2</source>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>不带 %1</translation>
    </message>
    <message>
        <source>no base drops at item level %1</source>
        <translation>物品等级为 %1 时，没有底材会掉落</translation>
    </message>
    <message>
        <source>no base has the tag '%1'</source>
        <translation>没有底材带有标签“%1”</translation>
    </message>
    <message>
        <source>no base that drops allows it; on %1, %2</source>
        <translation>会掉落的底材都不允许它；在 %1 上，%2</translation>
    </message>
    <message>
        <source>no class can complete the set %1: it takes %2 pieces, and %3 comes closest with %4</source>
        <translation>没有职业能集齐套装 %1：它需要 %2 件，最接近的 %3 也只能穿 %4 件</translation>
    </message>
    <message>
        <source>no class can complete the set %1: it takes %2 pieces, and has only %3</source>
        <translation>没有职业能集齐套装 %1：它需要 %2 件，却只有 %3 件</translation>
    </message>
    <message>
        <source>no column goes to 'id'; choose the one that tells the records apart</source>
        <translation>没有哪一列对应“id”；请选择用来区分条目的那一列</translation>
    </message>
    <message>
        <source>no facility has the tag '%1'</source>
        <translation>没有设施带有标签“%1”</translation>
    </message>
    <message>
        <source>no facility of the colony '%1' makes '%2'</source>
        <translation>殖民地“%1”没有能产出“%2”的设施</translation>
    </message>
    <message>
        <source>no file has 'pack: {name: ..., format: 1}', which marks a pack</source>
        <translation>没有文件包含标记配置包的“pack: {name: ..., format: 1}”</translation>
    </message>
    <message>
        <source>no metric matches '%1'</source>
        <translation>没有与“%1”匹配的指标</translation>
    </message>
    <message>
        <source>no rarity has a weight above 0 at item level %1</source>
        <translation>物品等级为 %1 时，没有权重大于 0 的稀有度</translation>
    </message>
    <message>
        <source>no roll of its tables can pick an item</source>
        <translation>它的掉落表怎么抽都抽不到装备</translation>
    </message>
    <message>
        <source>no row has an 'id' cell to mark it as the header; this one has: %1</source>
        <translation>没有哪一行含有标明表头的“id”单元格；这一行有：%1</translation>
    </message>
    <message>
        <source>no weight gives %1 a chance of %2; the nearest is %3</source>
        <translation>任何权重都无法让 %1 的概率为 %2；最接近的是 %3</translation>
    </message>
    <message>
        <source>no weight makes %1 certain while others can roll</source>
        <translation>只要还有其他词缀可能出现，任何权重都无法让 %1 必定出现</translation>
    </message>
    <message>
        <source>no weights give %1 a chance of %2 and keep the other chances; it came to %3</source>
        <translation>无法在保持其他概率不变的同时让 %1 的概率为 %2；只能达到 %3</translation>
    </message>
    <message>
        <source>nobody can wear %1: it requires %2 %3, and a class that it is for cannot get more than %4</source>
        <translation>没有人能穿 %1：它需求%2 %3，而适用的职业最多只能达到 %4</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>not in git</source>
        <translation>未纳入 git</translation>
    </message>
    <message>
        <source>nothing can be divided by 0</source>
        <translation>不能除以 0</translation>
    </message>
    <message>
        <source>nothing drops %1: its weight is 0, and no entry that can be picked names it</source>
        <translation>%1 没有掉落途径：它的权重为 0，且能抽到的掉落项都没有指定它</translation>
    </message>
    <message>
        <source>nothing drops %1: no activity draws a base within its drop levels, and no entry that can be picked names it</source>
        <translation>%1 没有掉落途径：没有玩法在它的掉落等级范围内抽取底材，且能抽到的掉落项都没有指定它</translation>
    </message>
    <message>
        <source>nothing drops %1: no entry that can be picked names it or draws a base</source>
        <translation>%1 没有掉落途径：能抽到的掉落项既没有指定它，也不随机抽取底材</translation>
    </message>
    <message>
        <source>nothing produced %1</source>
        <translation>没有任何来源产出 %1</translation>
    </message>
    <message>
        <source>nothing was deleted, because it would break %1: %2</source>
        <translation>没有删除，因为这会使 %1 出错：%2</translation>
    </message>
    <message>
        <source>nothing was renamed, because it would break %1: %2</source>
        <translation>没有重命名，因为这会使 %1 出错：%2</translation>
    </message>
    <message>
        <source>of %1 shards, these are missing: %2</source>
        <translation>%1 个分片中缺少：%2</translation>
    </message>
    <message>
        <source>on a %1 board a line of %2 fits in one direction only</source>
        <translation>在 %1 的棋盘上，%2 连只能在一个方向上成立</translation>
    </message>
    <message>
        <source>one is of %1 shards, and one of %2</source>
        <translation>一个共 %1 片，另一个共 %2 片</translation>
    </message>
    <message>
        <source>one of its conflict groups has a limit of 0</source>
        <translation>它所在的某个互斥组上限为 0</translation>
    </message>
    <message>
        <source>one opening of %1 can come to over %2 rolls, which is too many to play</source>
        <translation>开启一次 %1 可能抽取超过 %2 次，太多了，无法模拟</translation>
    </message>
    <message>
        <source>one sample</source>
        <translation>单次抽样</translation>
    </message>
    <message>
        <source>only SGF can hold a position that was set up</source>
        <translation>只有 SGF 能保存摆出来的局面</translation>
    </message>
    <message>
        <source>only SGF holds several games, so the name must end in .sgf</source>
        <translation>只有 SGF 能保存多局棋，文件名必须以 .sgf 结尾</translation>
    </message>
    <message>
        <source>only a simulation of the whole pack can be told to build, research or fire</source>
        <translation>只有加载了整个配置包的模拟才能下令建造、研究或触发事件</translation>
    </message>
    <message>
        <source>options go by name, as in {%1 = ...}</source>
        <translation>选项要按名称给出，如 {%1 = ...}</translation>
    </message>
    <message>
        <source>options go in one table, as in {%1 = ...}</source>
        <translation>选项要放在一个表中，如 {%1 = ...}</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>overline</source>
        <translation>长连</translation>
    </message>
    <message>
        <source>pick a metric</source>
        <translation>请选择指标</translation>
    </message>
    <message>
        <source>pick a metric to reach, and a value to change</source>
        <translation>请选择目标指标和要调整的数值</translation>
    </message>
    <message>
        <source>pick a value to vary</source>
        <translation>请选择要调整的数值</translation>
    </message>
    <message>
        <source>pollution passes the limit of %1</source>
        <translation>污染超过了 %1 的上限</translation>
    </message>
    <message>
        <source>population</source>
        <translation>人口</translation>
    </message>
    <message>
        <source>produced</source>
        <translation>产出</translation>
    </message>
    <message>
        <source>refusal</source>
        <translation>拒绝执行</translation>
    </message>
    <message>
        <source>renju and caro cannot be combined; keep one of them</source>
        <translation>renju 和 caro 不能同时使用；请只保留一个</translation>
    </message>
    <message>
        <source>renju needs a win_length of 5, not %1</source>
        <translation>renju 要求 win_length 为 5，不能是 %1</translation>
    </message>
    <message>
        <source>research</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>researching %1</source>
        <translation>研究 %1</translation>
    </message>
    <message>
        <source>script error</source>
        <translation>脚本错误</translation>
    </message>
    <message>
        <source>scripts cannot format an address, which would differ on each run</source>
        <translation>脚本不能格式化地址，因为它每次运行都不同</translation>
    </message>
    <message>
        <source>scripts cannot use %1 in a metatable</source>
        <translation>脚本不能在元表中使用 %1</translation>
    </message>
    <message>
        <source>scripts have no '%1': they cannot reach files, programs, the clock or Lua's insides</source>
        <translation>脚本中没有“%1”：脚本不能访问文件、程序、时钟或 Lua 的内部</translation>
    </message>
    <message>
        <source>second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>sets up stones after play has begun</source>
        <translation>在对局开始之后又摆子</translation>
    </message>
    <message>
        <source>shard %1 is given twice: in %2 and in %3</source>
        <translation>分片 %1 重复出现：在 %2 和 %3 中</translation>
    </message>
    <message>
        <source>some band needs a weight above 0</source>
        <translation>至少要有一个区间的权重大于 0</translation>
    </message>
    <message>
        <source>some count needs a weight above 0</source>
        <translation>至少要有一种条数的权重大于 0</translation>
    </message>
    <message>
        <source>step %1 of the plan</source>
        <translation>计划的第 %1 步</translation>
    </message>
    <message>
        <source>steps of %1 are too fine for a range from %2 to %3</source>
        <translation>对于 %2 至 %3 的范围，步长 %1 太细了</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>study %1: %2</source>
        <translation>监测项 %1：%2</translation>
    </message>
    <message>
        <source>text that starts with '%1' needs quotes</source>
        <translation>以“%1”开头的文本需要加引号</translation>
    </message>
    <message>
        <source>text that starts with '%1' needs quotes, and an anchor's name has only A-Z, a-z, digits, - and _</source>
        <translation>以“%1”开头的文本需要加引号，而锚点名只能包含 A-Z、a-z、数字、- 和 _</translation>
    </message>
    <message>
        <source>that choice is not open now</source>
        <translation>现在不能做这个选择</translation>
    </message>
    <message>
        <source>that would take about %1 attacks and ticks, and at most %2 can be fought; lower --seconds or --runs</source>
        <translation>这需要约 %1 次攻击和帧，而上限是 %2；请降低 --seconds 或 --runs</translation>
    </message>
    <message>
        <source>that would take about %1 rolls of drop tables, and at most %2 can be played</source>
        <translation>这需要抽取掉落表约 %1 次，而最多只能模拟 %2 次</translation>
    </message>
    <message>
        <source>the %1 has no '%2'</source>
        <translation>%1 没有“%2”</translation>
    </message>
    <message>
        <source>the %1 player has to choose a colour first</source>
        <translation>%1方需要先选择执黑还是执白</translation>
    </message>
    <message>
        <source>the activity never opens %1</source>
        <translation>该玩法不会开启 %1</translation>
    </message>
    <message>
        <source>the alias %1 on line %2 would come before its anchor on line %3</source>
        <translation>第 %2 行的别名 %1 会跑到它在第 %3 行的锚点之前</translation>
    </message>
    <message>
        <source>the alias *%1 has no anchor &amp;%1 above it</source>
        <translation>别名 *%1 的上方没有锚点 &amp;%1</translation>
    </message>
    <message>
        <source>the alias *%1 is inside the value that it stands for</source>
        <translation>别名 *%1 位于它所引用的值内部</translation>
    </message>
    <message>
        <source>the amount of '%1' passes the limit of %2 in the colony '%3'</source>
        <translation>殖民地“%3”中“%1”的数量超过了 %2 的上限</translation>
    </message>
    <message>
        <source>the assertion failed</source>
        <translation>断言失败</translation>
    </message>
    <message>
        <source>the bracket '%1' that opens here is not closed, or lacks a comma or quotes inside</source>
        <translation>从这里开始的括号“%1”没有闭合，或其中缺少逗号或引号</translation>
    </message>
    <message>
        <source>the character wears no item at position %1</source>
        <translation>角色在位置 %1 没有穿戴装备</translation>
    </message>
    <message>
        <source>the checkpoint is of another simulation</source>
        <translation>该存档点属于另一次模拟</translation>
    </message>
    <message>
        <source>the class %1 cannot wear %2, which is only for %3</source>
        <translation>职业 %1 不能穿 %2，它仅限 %3</translation>
    </message>
    <message>
        <source>the clipboard has %1 columns, and a record has only an ID and %2 fields</source>
        <translation>剪贴板中有 %1 列，而一个条目只有 ID 和 %2 个字段</translation>
    </message>
    <message>
        <source>the clipboard has %1 × %2 cells, and from here there is room for %3 × %4</source>
        <translation>剪贴板中有 %1 × %2 个单元格，而从这里起只能放下 %3 × %4 个</translation>
    </message>
    <message>
        <source>the clipboard has two rows for '%1'</source>
        <translation>剪贴板中“%1”出现了两行</translation>
    </message>
    <message>
        <source>the code fails its checksum: a character is wrong, missing or extra</source>
        <translation>分享码校验失败：有字符错误、缺失或多余</translation>
    </message>
    <message>
        <source>the code is cut short: it ends within the item, after %1 bytes</source>
        <translation>分享码不完整：读到 %1 字节时装备数据就中断了</translation>
    </message>
    <message>
        <source>the code is cut short: it has %1 of its %2 characters</source>
        <translation>分享码不完整：应有 %2 个字符，只有 %1 个</translation>
    </message>
    <message>
        <source>the code is cut short: only its start is there</source>
        <translation>分享码不完整：只有开头部分</translation>
    </message>
    <message>
        <source>the code is damaged: it goes on for %1 bytes after the item</source>
        <translation>分享码已损坏：装备数据之后还多出 %1 字节</translation>
    </message>
    <message>
        <source>the code is damaged: it holds a number that no item has</source>
        <translation>分享码已损坏：其中有任何装备都不可能有的数值</translation>
    </message>
    <message>
        <source>the code is of format %1, and this version of Steelyard reads only up to %2</source>
        <translation>该分享码的格式版本是 %1，而当前的 Steelyard 最高支持 %2</translation>
    </message>
    <message>
        <source>the colony '%1' has no duration, so give one with --duration</source>
        <translation>殖民地“%1”没有设置时长，请用 --duration 指定</translation>
    </message>
    <message>
        <source>the colony already has '%1' by this step</source>
        <translation>殖民地到这一步时已经拥有“%1”</translation>
    </message>
    <message>
        <source>the colony has no duration, so step it by a number of ticks</source>
        <translation>该殖民地没有设置时长，请指定推进的帧数</translation>
    </message>
    <message>
        <source>the colony made %1 %2 a second and needed %3</source>
        <translation>殖民地每秒产出 %1 %2，而需求是 %3</translation>
    </message>
    <message>
        <source>the combat rules have no '%1' among their damage_types</source>
        <translation>战斗规则的 damage_types 中没有“%1”</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>命令为空</translation>
    </message>
    <message>
        <source>the conflict group %1 allows only %2</source>
        <translation>互斥组 %1 只允许 %2 条</translation>
    </message>
    <message>
        <source>the effect has no parameter '%1'</source>
        <translation>该效果没有参数“%1”</translation>
    </message>
    <message>
        <source>the encoding is not UTF-8 or UTF-16; save the sheet as CSV UTF-8</source>
        <translation>编码不是 UTF-8 或 UTF-16；请将工作表另存为 CSV UTF-8</translation>
    </message>
    <message>
        <source>the entries that are picked here, or their bases, fix other rarities</source>
        <translation>这里能抽到的掉落项或其底材固定了别的稀有度</translation>
    </message>
    <message>
        <source>the entry %1 of %2 gives nothing, because %3</source>
        <translation>%2 的掉落项 %1 没有产出，因为%3</translation>
    </message>
    <message>
        <source>the event '%1' takes exactly one of 'at', 'every' and 'when'</source>
        <translation>事件“%1”必须且只能有“at”“every”“when”之一</translation>
    </message>
    <message>
        <source>the file ends before the ')' that closes the game</source>
        <translation>还没遇到结束棋局的“)”，文件就结束了</translation>
    </message>
    <message>
        <source>the file has NUL bytes, so it is not text, is damaged, or is partly in UTF-16; save it as UTF-8</source>
        <translation>文件含有 NUL 字节，因此它不是文本、已损坏或部分是 UTF-16；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 keys and values</source>
        <translation>文件中的键和值超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>the file has no document %1</source>
        <translation>文件中没有第 %1 个文档</translation>
    </message>
    <message>
        <source>the file holds no opening</source>
        <translation>文件中没有开局</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>文件超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the first line must give the board's size, as in 'Piskvorky 15x15, 11:11, 0'</source>
        <translation>第一行必须给出棋盘大小，如“Piskvorky 15x15, 11:11, 0”</translation>
    </message>
    <message>
        <source>the formula at %1 could not read '%2'; use letters, digits and _</source>
        <translation>%1 处的公式将无法识别“%2”；请使用字母、数字和 _</translation>
    </message>
    <message>
        <source>the formula cannot read '%1'</source>
        <translation>公式中不能使用“%1”</translation>
    </message>
    <message>
        <source>the formula stops short</source>
        <translation>公式没有写完</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>the game is on a %1 board, but the rules '%2' have a size of %3</source>
        <translation>这局棋使用 %1 的棋盘，而规则“%2”的棋盘是 %3</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>对局已结束</translation>
    </message>
    <message>
        <source>the governor: %1 was short by %2 a second, with %3 left</source>
        <translation>自动管理：%1 每秒缺口 %2，库存还剩 %3</translation>
    </message>
    <message>
        <source>the group %1</source>
        <translation>互斥组 %1</translation>
    </message>
    <message>
        <source>the hours to play must be 0 or more</source>
        <translation>模拟的小时数不能小于 0</translation>
    </message>
    <message>
        <source>the income of %1 in %2 is too small to count the hours</source>
        <translation>%1 的 %2 收入太少，无法算出小时数</translation>
    </message>
    <message>
        <source>the key on line %1 is written with '? ', so its map can be changed only as text</source>
        <translation>第 %1 行的键使用了“? ”写法，所在的映射只能在文本中修改</translation>
    </message>
    <message>
        <source>the largest part went to %1</source>
        <translation>最大的一部分用于%1</translation>
    </message>
    <message>
        <source>the levels %1 overlap %2</source>
        <translation>等级 %1 与 %2 重叠</translation>
    </message>
    <message>
        <source>the loadout %1 cannot be worn: %2</source>
        <translation>配装 %1 无法穿戴：%2</translation>
    </message>
    <message>
        <source>the margin is a number of 0 or more, or a share such as "5%", not %1</source>
        <translation>误差应是不小于 0 的数字，或 "5%" 这样的比例，不能是 %1</translation>
    </message>
    <message>
        <source>the mission %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>the modifiers of %1 make it too large for a number</source>
        <translation>%1 经过各项修正后数值溢出</translation>
    </message>
    <message>
        <source>the name of a pack's file ends in .yaml, .yml or .lua, and '%1' does not</source>
        <translation>配置包的文件名应以 .yaml、.yml 或 .lua 结尾，“%1”不符合</translation>
    </message>
    <message>
        <source>the name of a script ends in .lua, and '%1' does not</source>
        <translation>脚本的名称须以 .lua 结尾，而“%1”不是</translation>
    </message>
    <message>
        <source>the new value cannot be read: %1</source>
        <translation>无法读取新值：%1</translation>
    </message>
    <message>
        <source>the new value has the key '%1' twice</source>
        <translation>新值中的键“%1”重复了</translation>
    </message>
    <message>
        <source>the new value is nil; pack.remove takes a value away</source>
        <translation>新值是 nil；删除值请用 pack.remove</translation>
    </message>
    <message>
        <source>the new value is only a comment; put text that starts with '#' in quotes</source>
        <translation>新值只是一条注释；以“#”开头的文本请加引号</translation>
    </message>
    <message>
        <source>the new value is several documents, divided by '---'</source>
        <translation>新值被“---”分成了多个文档</translation>
    </message>
    <message>
        <source>the number of modifiers of %1:%2 is now %3, but was %4 when the item was made</source>
        <translation>%1:%2 现在有 %3 项属性修正，而生成这件装备时是 %4 项</translation>
    </message>
    <message>
        <source>the opening '%1' is listed twice</source>
        <translation>开局“%1”重复了</translation>
    </message>
    <message>
        <source>the order of tiers or tags matters, and a Lua table has none; set them one at a time, or give the whole value as YAML text</source>
        <translation>档位和标签讲究顺序，而 Lua 的表没有顺序；请逐个设置，或用 YAML 文本给出整个值</translation>
    </message>
    <message>
        <source>the pack changed meanwhile; try again</source>
        <translation>配置包在此期间发生了变化；请重试</translation>
    </message>
    <message>
        <source>the pack did not exist at revision %1</source>
        <translation>版本 %1 中还没有这个配置包</translation>
    </message>
    <message>
        <source>the pack does not say how stats become attacks; add a section such as `combat_rules: {standard: {damage: attack, interval: 1 / attack_speed}}`</source>
        <translation>配置包没有说明属性如何换算为攻击；请添加一张表，如 `combat_rules: {standard: {damage: attack, interval: 1 / attack_speed}}`</translation>
    </message>
    <message>
        <source>the pack has errors; mend them to read a code</source>
        <translation>配置包有错误；修正后才能读取分享码</translation>
    </message>
    <message>
        <source>the pack has no %1</source>
        <translation>配置包中没有 %1</translation>
    </message>
    <message>
        <source>the pack has no '%1'</source>
        <translation>配置包中没有“%1”</translation>
    </message>
    <message>
        <source>the pack has no affix tier with the code %1</source>
        <translation>配置包中没有编码为 %1 的词缀档位</translation>
    </message>
    <message>
        <source>the pack has no base with the code %1</source>
        <translation>配置包中没有编码为 %1 的底材</translation>
    </message>
    <message>
        <source>the pack has no rarity with the short code %1</source>
        <translation>配置包中没有短编码为 %1 的稀有度</translation>
    </message>
    <message>
        <source>the pack has no records to export</source>
        <translation>配置包中没有可导出的条目</translation>
    </message>
    <message>
        <source>the pack has no script '%1'</source>
        <translation>配置包中没有脚本“%1”</translation>
    </message>
    <message>
        <source>the pack has no such colony</source>
        <translation>配置包中没有这个殖民地</translation>
    </message>
    <message>
        <source>the pack has no such record</source>
        <translation>配置包中没有这个条目</translation>
    </message>
    <message>
        <source>the pack has no such resource</source>
        <translation>配置包中没有这种资源</translation>
    </message>
    <message>
        <source>the pack in %1 has an error: %2</source>
        <translation>%1 中的配置包有错误：%2</translation>
    </message>
    <message>
        <source>the pattern ends in the middle of '%1'</source>
        <translation>模式在“%1”的中途结束</translation>
    </message>
    <message>
        <source>the pattern has a '(' that is not closed</source>
        <translation>模式中有未闭合的“(”</translation>
    </message>
    <message>
        <source>the pattern has a ')' that closes nothing</source>
        <translation>模式中有多余的“)”</translation>
    </message>
    <message>
        <source>the pattern has no capture %1</source>
        <translation>模式中没有捕获 %1</translation>
    </message>
    <message>
        <source>the pattern has no finished capture for '%1'</source>
        <translation>模式中没有与“%1”对应的完整捕获</translation>
    </message>
    <message>
        <source>the pattern is too complex</source>
        <translation>模式过于复杂</translation>
    </message>
    <message>
        <source>the pattern needs a '[' after '%f'</source>
        <translation>模式中的“%f”后面需要“[”</translation>
    </message>
    <message>
        <source>the point in '%1' may mark thousands or decimals; write %2 or %3</source>
        <translation>“%1”中的点既可能是千位分隔符，也可能是小数点；请写成 %2 或 %3</translation>
    </message>
    <message>
        <source>the population</source>
        <translation>人口</translation>
    </message>
    <message>
        <source>the population passes the limit of %1</source>
        <translation>人口超过了 %1 的上限</translation>
    </message>
    <message>
        <source>the population starts at %1, above its max, %2</source>
        <translation>初始人口 %1 高于上限 %2</translation>
    </message>
    <message>
        <source>the population starts at %1, below its min, %2</source>
        <translation>初始人口 %1 低于下限 %2</translation>
    </message>
    <message>
        <source>the population's min, %1, is above its max, %2</source>
        <translation>人口下限 %1 高于上限 %2</translation>
    </message>
    <message>
        <source>the pro opening needs a point three from the centre, and a %1 board has none</source>
        <translation>pro 开局需要距天元三路的点，而 %1 的棋盘上没有</translation>
    </message>
    <message>
        <source>the pro opening needs black's second stone at least %1 points from the first, and %2 is nearer</source>
        <translation>pro 开局要求黑方第二子距第一子至少 %1 路，%2 太近了</translation>
    </message>
    <message>
        <source>the pro opening starts at the centre, %1, not at %2</source>
        <translation>pro 开局必须从天元 %1 开始，不能是 %2</translation>
    </message>
    <message>
        <source>the progression %1 has no stages</source>
        <translation>成长历程 %1 没有任何阶段</translation>
    </message>
    <message>
        <source>the quote that opens here is closed with a smart quote; type a plain one</source>
        <translation>从这里开始的引号被弯引号闭合；请输入直引号</translation>
    </message>
    <message>
        <source>the quote that opens here is not closed</source>
        <translation>从这里开始的引号没有闭合</translation>
    </message>
    <message>
        <source>the range of %1 must go from a lower number to a higher</source>
        <translation>%1 的范围必须从小到大</translation>
    </message>
    <message>
        <source>the rarity's weight is 0 at item level %1 with %2 magic find</source>
        <translation>在物品等级 %1、寻宝值 %2 时，该稀有度的权重为 0</translation>
    </message>
    <message>
        <source>the rates are too far apart in size for the solver</source>
        <translation>各速率的数量级相差太大，无法求解</translation>
    </message>
    <message>
        <source>the result has no number called '%1'</source>
        <translation>结果中没有名为“%1”的数值</translation>
    </message>
    <message>
        <source>the result is too large</source>
        <translation>结果太大</translation>
    </message>
    <message>
        <source>the results of so many players would not fit in memory; --players can be at most %1</source>
        <translation>玩家太多，结果无法放入内存；--players 最多为 %1</translation>
    </message>
    <message>
        <source>the results of so many runs would not fit in memory; for this colony, --runs can be at most %1</source>
        <translation>轮数太多，结果无法放入内存；对该殖民地，--runs 最多为 %1</translation>
    </message>
    <message>
        <source>the results pass the limit of %1 numbers in memory; ask for fewer runs, games or points</source>
        <translation>结果超过了内存中 %1 个数值的上限；请减少轮数、局数或点数</translation>
    </message>
    <message>
        <source>the rules have no '%1'</source>
        <translation>规则中没有“%1”</translation>
    </message>
    <message>
        <source>the run ended before it could be paid</source>
        <translation>还没来得及支付，模拟就结束了</translation>
    </message>
    <message>
        <source>the saved pack</source>
        <translation>已保存的配置包</translation>
    </message>
    <message>
        <source>the script '%1' is outside the pack</source>
        <translation>脚本“%1”不在配置包内</translation>
    </message>
    <message>
        <source>the script is empty</source>
        <translation>脚本为空</translation>
    </message>
    <message>
        <source>the script needs more than its %1 MB of memory</source>
        <translation>脚本所需的内存超过了 %1 MB 的限额</translation>
    </message>
    <message>
        <source>the script returned false</source>
        <translation>脚本返回了 false</translation>
    </message>
    <message>
        <source>the script was still running after %1 steps; it may be in an endless loop</source>
        <translation>脚本运行 %1 步后仍未结束；可能陷入了死循环</translation>
    </message>
    <message>
        <source>the script was still running at its time limit of %1 s</source>
        <translation>脚本到达 %1 秒的时限时仍未结束</translation>
    </message>
    <message>
        <source>the script's edits gave the pack an error: %1</source>
        <translation>脚本的修改使配置包出错：%1</translation>
    </message>
    <message>
        <source>the shards did not play the trials that this answer needs</source>
        <translation>这些分片没有运行此结果所需的试验</translation>
    </message>
    <message>
        <source>the sheet has no column '%1'</source>
        <translation>工作表中没有“%1”这一列</translation>
    </message>
    <message>
        <source>the sheet is empty</source>
        <translation>工作表是空的</translation>
    </message>
    <message>
        <source>the sheet is too large: the most is %1 MB, unpacked, and %2 cells</source>
        <translation>表格太大：解压后最多 %1 MB、%2 个单元格</translation>
    </message>
    <message>
        <source>the step of %1 is too small: a sweep has at most %2 points</source>
        <translation>%1 的步长太小：一次扫描最多 %2 个点</translation>
    </message>
    <message>
        <source>the studies' results pass the limit of %1 figures in memory; run fewer at once</source>
        <translation>监测项的结果超过了内存中 %1 个数值的上限；请一次少运行几个</translation>
    </message>
    <message>
        <source>the study's what-if sets %1, so change it there</source>
        <translation>该监测项的假设方案设置了 %1，请在那里修改</translation>
    </message>
    <message>
        <source>the tables are too deep to compare, or hold themselves</source>
        <translation>这些表嵌套太深或包含自身，无法比较</translation>
    </message>
    <message>
        <source>the tech '%1' requires itself, which is a cycle</source>
        <translation>科技“%1”以自身为前置，形成了循环</translation>
    </message>
    <message>
        <source>the text is in UTF-16, but is cut short or damaged here</source>
        <translation>文本是 UTF-16，但在这里被截断或已损坏</translation>
    </message>
    <message>
        <source>the text is no longer what this change was made for</source>
        <translation>文本已经变了，这项改动不再适用</translation>
    </message>
    <message>
        <source>the text is not in UTF-8 but in UTF-16 with no byte order mark; save it as UTF-8</source>
        <translation>文本不是 UTF-8，而是没有字节顺序标记的 UTF-16；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>the text is not in UTF-8 but in UTF-32; save it as UTF-8</source>
        <translation>文本不是 UTF-8，而是 UTF-32；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>the text is not in UTF-8 but in another encoding, such as GBK, Shift-JIS or Windows-1252; save it as UTF-8</source>
        <translation>文本不是 UTF-8，而是 GBK、Shift-JIS 或 Windows-1252 等其他编码；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>the tier %1 can never roll: its weight is 0 on every base that %2 suits</source>
        <translation>档位 %1 永远不会出现：在 %2 适用的所有底材上，它的权重都是 0</translation>
    </message>
    <message>
        <source>the tier %1 can never roll: the tier_weights of %2 give it no weight</source>
        <translation>档位 %1 永远不会出现：%2 的 tier_weights 没有给它权重</translation>
    </message>
    <message>
        <source>the tier_weights of %1 give %2 no weight</source>
        <translation>%1 的 tier_weights 没有给 %2 权重</translation>
    </message>
    <message>
        <source>the track needs a `success` chance for level %1</source>
        <translation>该路线缺少 %1 级的成功率 `success`</translation>
    </message>
    <message>
        <source>the value is too large, or holds itself</source>
        <translation>该值太大，或包含自身</translation>
    </message>
    <message>
        <source>the value on line %1 is not text</source>
        <translation>第 %1 行的值不是文本</translation>
    </message>
    <message>
        <source>the value on line %1 is shared through an alias, and its uses need different text</source>
        <translation>第 %1 行的值通过别名共用，而各处引用需要不同的文本</translation>
    </message>
    <message>
        <source>the what-if breaks %1: %2</source>
        <translation>假设方案使 %1 出错：%2</translation>
    </message>
    <message>
        <source>the workbook has no sheet '%1'; it has: %2</source>
        <translation>工作簿中没有工作表“%1”；现有：%2</translation>
    </message>
    <message>
        <source>there are %1 item codes here; give one</source>
        <translation>这里有 %1 个装备分享码；请只给一个</translation>
    </message>
    <message>
        <source>there are no shards to merge</source>
        <translation>没有可合并的分片</translation>
    </message>
    <message>
        <source>there is a control character here, which YAML forbids</source>
        <translation>这里有 YAML 不允许的控制字符</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 不存在</translation>
    </message>
    <message>
        <source>there is no %1; the next item of that list is number %2</source>
        <translation>%1 不存在；该列表下一项的序号是 %2</translation>
    </message>
    <message>
        <source>there is no '%1' in %2</source>
        <translation>在 %2 中找不到“%1”</translation>
    </message>
    <message>
        <source>there is no analysis '%1'</source>
        <translation>没有“%1”这项分析</translation>
    </message>
    <message>
        <source>there is no column '%1'</source>
        <translation>没有“%1”这一列</translation>
    </message>
    <message>
        <source>there is no command '%1'</source>
        <translation>没有“%1”这条命令</translation>
    </message>
    <message>
        <source>there is no enemy number %1; enemies() is %2</source>
        <translation>没有第 %1 个敌人；enemies() 为 %2</translation>
    </message>
    <message>
        <source>there is no expect.%1</source>
        <translation>没有 expect.%1</translation>
    </message>
    <message>
        <source>there is no function '%1'</source>
        <translation>没有“%1”这个函数</translation>
    </message>
    <message>
        <source>there is no hook '%1'</source>
        <translation>没有“%1”这个钩子</translation>
    </message>
    <message>
        <source>there is no item code here; one starts with %1</source>
        <translation>这里没有装备分享码；分享码以 %1 开头</translation>
    </message>
    <message>
        <source>there is no metric '%1'</source>
        <translation>没有“%1”这个指标</translation>
    </message>
    <message>
        <source>there is no move to make</source>
        <translation>已无棋可走</translation>
    </message>
    <message>
        <source>there is no move to take back</source>
        <translation>没有可以悔的棋</translation>
    </message>
    <message>
        <source>there is no option '%1'</source>
        <translation>没有“%1”这个选项</translation>
    </message>
    <message>
        <source>there is no pack.%1</source>
        <translation>没有 pack.%1</translation>
    </message>
    <message>
        <source>there is no room for %1: the slot %2 holds only %3</source>
        <translation>没有位置穿 %1：部位 %2 只能穿 %3 件</translation>
    </message>
    <message>
        <source>there is no section '%1'</source>
        <translation>没有“%1”这张表</translation>
    </message>
    <message>
        <source>there is no stone at %1</source>
        <translation>%1 处没有棋子</translation>
    </message>
    <message>
        <source>there is no such drop table</source>
        <translation>没有这张掉落表</translation>
    </message>
    <message>
        <source>there is no table '%1'</source>
        <translation>没有“%1”这张表</translation>
    </message>
    <message>
        <source>there is no template '%1'; choose from: sample, empty</source>
        <translation>没有“%1”这个模板；可选：sample、empty</translation>
    </message>
    <message>
        <source>these are shares of the failures, but they add up to %1%, more than 100%, at level %2</source>
        <translation>这些是各种失败结果的占比，但在 %2 级时合计为 %1%，超过了 100%</translation>
    </message>
    <message>
        <source>these bases cannot fill %1, which asks for up to %2 affixes, as they can take at most %3: %4</source>
        <translation>%1 最多需要 %2 条词缀，而这些底材最多只能带 %3 条，无法填满：%4</translation>
    </message>
    <message>
        <source>these derived stats read each other in a loop: %1</source>
        <translation>这些派生属性循环引用：%1</translation>
    </message>
    <message>
        <source>these drop tables open each other in a loop: %1</source>
        <translation>这些掉落表循环引用：%1</translation>
    </message>
    <message>
        <source>these techs require each other in a cycle, so none can be researched: %1</source>
        <translation>这些科技循环地互为前置，因此都无法研究：%1</translation>
    </message>
    <message>
        <source>they come from different content, at %1</source>
        <translation>它们来自不同的配置，差异在 %1</translation>
    </message>
    <message>
        <source>they have different options, '%1' and '%2'</source>
        <translation>它们的选项不同：“%1”和“%2”</translation>
    </message>
    <message>
        <source>they played different trials</source>
        <translation>它们运行的试验不同</translation>
    </message>
    <message>
        <source>this cannot be negative, but is %1</source>
        <translation>这里不能为负，现在是 %1</translation>
    </message>
    <message>
        <source>this cell cannot be edited</source>
        <translation>此单元格不能编辑</translation>
    </message>
    <message>
        <source>this cell holds a date or a time, as a spreadsheet makes of 1-2 or 1.5; format it as text or as a number, and type it again</source>
        <translation>此单元格是日期或时间，电子表格会把 1-2 或 1.5 变成这样；请将其格式设为文本或数字，再重新输入</translation>
    </message>
    <message>
        <source>this cell opens a quotation mark and does not close it</source>
        <translation>这个单元格的引号没有闭合</translation>
    </message>
    <message>
        <source>this cell's formula gives %1</source>
        <translation>此单元格的公式结果是 %1</translation>
    </message>
    <message>
        <source>this cell's formula has not been calculated; open the workbook in a spreadsheet and save it</source>
        <translation>此单元格的公式尚未计算；请用电子表格打开工作簿并保存</translation>
    </message>
    <message>
        <source>this change at line %1 would alter other values too, so make it in the text</source>
        <translation>第 %1 行的这项改动会连带改变其他值，请直接在文本中修改</translation>
    </message>
    <message>
        <source>this dropper has no activity to play; give new_dropper one</source>
        <translation>这个掉落器没有可模拟的玩法；请给 new_dropper 指定一个</translation>
    </message>
    <message>
        <source>this is %1; YAML needs '%2'</source>
        <translation>这是%1；YAML 需要“%2”</translation>
    </message>
    <message>
        <source>this is %1; YAML needs ':' and a space</source>
        <translation>这是%1；YAML 需要“:”和一个空格</translation>
    </message>
    <message>
        <source>this is %1; YAML needs a plain one</source>
        <translation>这是%1；YAML 需要普通的半角字符</translation>
    </message>
    <message>
        <source>this is %1; delete it</source>
        <translation>这是%1；请删除它</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, and not the file itself; run git lfs pull</source>
        <translation>这是 Git LFS 指针，而不是文件本身；请运行 git lfs pull</translation>
    </message>
    <message>
        <source>this is a Markdown code fence; keep only the Lua between the fences</source>
        <translation>这是 Markdown 代码围栏；请只保留围栏之间的 Lua</translation>
    </message>
    <message>
        <source>this is a Markdown code fence; keep only the YAML between the fences</source>
        <translation>这是 Markdown 代码围栏；请只保留围栏之间的 YAML</translation>
    </message>
    <message>
        <source>this is a git conflict marker; finish the merge first</source>
        <translation>这是 git 冲突标记；请先完成合并</translation>
    </message>
    <message>
        <source>this is an XLS workbook, or one with a password; save it as XLSX without one</source>
        <translation>这是 XLS 工作簿或带密码的工作簿；请另存为不带密码的 XLSX</translation>
    </message>
    <message>
        <source>this is compiled Lua, and only source text is run</source>
        <translation>这是编译后的 Lua，只能运行源代码</translation>
    </message>
    <message>
        <source>this is no workbook with sheets that are named for sections</source>
        <translation>这不是含有按表命名的工作表的工作簿</translation>
    </message>
    <message>
        <source>this is not SGF or .psq, and as a move string, %1</source>
        <translation>这不是 SGF 或 .psq；若按着法串解析，%1</translation>
    </message>
    <message>
        <source>this is not an XLSX workbook; save the sheet as XLSX or as CSV UTF-8</source>
        <translation>这不是 XLSX 工作簿；请将表格另存为 XLSX 或 CSV UTF-8</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>这不是合法的 YAML：%1</translation>
    </message>
    <message>
        <source>this is written as .html, .pdf or .md, and '%1' is none of them</source>
        <translation>只能写成 .html、.pdf 或 .md，“%1”不是这些格式</translation>
    </message>
    <message>
        <source>this line does not fit the list or map above it; check its indent</source>
        <translation>这一行与上方的列表或映射对不上；请检查缩进</translation>
    </message>
    <message>
        <source>this must be a whole number, not %1</source>
        <translation>这里必须是整数，不能是 %1</translation>
    </message>
    <message>
        <source>this must be above %1, not %2</source>
        <translation>这里必须大于 %1，不能是 %2</translation>
    </message>
    <message>
        <source>this must be at least %1, not %2</source>
        <translation>这里不能小于 %1，现在是 %2</translation>
    </message>
    <message>
        <source>this must be at most %1, not %2</source>
        <translation>这里不能大于 %1，现在是 %2</translation>
    </message>
    <message>
        <source>this must be given, so it cannot be cleared</source>
        <translation>此项必填，不能清除</translation>
    </message>
    <message>
        <source>this must be one value, not a list</source>
        <translation>这里必须是单个值，不能是列表</translation>
    </message>
    <message>
        <source>this must be one value, not a map</source>
        <translation>这里必须是单个值，不能是映射</translation>
    </message>
    <message>
        <source>this must be true or false, not '%1'</source>
        <translation>这里必须是 true 或 false，不能是“%1”</translation>
    </message>
    <message>
        <source>this needs the path of an item or an entry</source>
        <translation>这里需要一个列表项或映射项的路径</translation>
    </message>
    <message>
        <source>this opening cannot be played: %1</source>
        <translation>这个开局无法走出：%1</translation>
    </message>
    <message>
        <source>this opening ends the game, so it leaves nothing to play</source>
        <translation>这个开局已经终局，无棋可下</translation>
    </message>
    <message>
        <source>this pack has format %1, and this Steelyard reads up to format %2; use a newer Steelyard</source>
        <translation>此配置包的格式版本是 %1，而当前的 Steelyard 最高支持 %2；请升级 Steelyard</translation>
    </message>
    <message>
        <source>this pack is one file; open its folder as the pack to have more</source>
        <translation>这个配置包只有一个文件；如需更多文件，请把它所在的文件夹作为配置包打开</translation>
    </message>
    <message>
        <source>this pool is too tangled for exact odds, so a chance cannot be set; type a weight</source>
        <translation>这个词缀池过于复杂，无法精确计算，因此不能直接设定概率；请输入权重</translation>
    </message>
    <message>
        <source>this row has more cells than the header; '%1,%2' may be one number with a decimal comma</source>
        <translation>这一行的单元格比表头多；“%1,%2”可能是一个带小数逗号的数</translation>
    </message>
    <message>
        <source>this row has no ID</source>
        <translation>这一行没有 ID</translation>
    </message>
    <message>
        <source>this row is the header of a second table; give each table a sheet of its own</source>
        <translation>此行是第二张表格的标题行；请把每张表格放在单独的工作表中</translation>
    </message>
    <message>
        <source>this rule has no factor, so it changes nothing</source>
        <translation>这条规则没有任何系数，不起作用</translation>
    </message>
    <message>
        <source>this script still says '%1'</source>
        <translation>这个脚本中仍然写着“%1”</translation>
    </message>
    <message>
        <source>this text is too long to be an item code: the limit is %1 bytes</source>
        <translation>这段文本太长，不可能是装备分享码：上限是 %1 字节</translation>
    </message>
    <message>
        <source>this workbook is damaged; open it in a spreadsheet and save it again</source>
        <translation>此工作簿已损坏；请用电子表格打开并重新保存</translation>
    </message>
    <message>
        <source>to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>to compare classes, the pack needs `classes`, and `activities` for them to play</source>
        <translation>要比较职业，配置包需要有 `classes`，以及供其游玩的 `activities`</translation>
    </message>
    <message>
        <source>tuning needs --vary PATH=LOW:HIGH and --goal METRIC=VALUE</source>
        <translation>自动调参需要 --vary PATH=LOW:HIGH 和 --goal METRIC=VALUE</translation>
    </message>
    <message>
        <source>unknown key '%1'</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>values are nested more than %1 levels deep</source>
        <translation>值的嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>want of %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>want of workers</source>
        <translation>人手不足</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>with %1, the pack %2 has more than the limit of %3 keys and values</source>
        <translation>加上 %1 后，配置包 %2 的键和值超过了 %3 个的上限</translation>
    </message>
    <message>
        <source>with %1, the pack %2 is larger than the limit of %3 MB</source>
        <translation>加上 %1 后，配置包 %2 超过了 %3 MB 的上限</translation>
    </message>
    <message>
        <source>with this alias, aliases add more than the limit of %1 values</source>
        <translation>加上这个别名后，别名增加的值超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>%2 ± %1</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>workers</source>
        <translation>工人</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (a guess)</source>
        <translation>%1（推测）</translation>
    </message>
    <message>
        <source>%1 (all)</source>
        <translation>%1（全部）</translation>
    </message>
    <message>
        <source>%1 (facility)</source>
        <translation>%1（设施）</translation>
    </message>
    <message>
        <source>%1 (outside)</source>
        <translation>%1（外部）</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>%1 as saved: %2.</source>
        <translation>已保存的%1：%2。</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>最终 %1</translation>
    </message>
    <message>
        <source>%1 cases, and none fails. For %2:</source>
        <translation>共 %1 种组合，全部通过。对于 %2：</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another ID:</source>
        <translation>%1 已存在。请换一个 ID：</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个未通过</translation>
    </message>
    <message>
        <source>%1 forfeits the game: %2.</source>
        <translation>%1 被判负：%2。</translation>
    </message>
    <message>
        <source>%1 has bit %2</source>
        <translation>%1 占第 %2 位</translation>
    </message>
    <message>
        <source>%1 has black, and %2 has white. %3</source>
        <translation>%1 执黑，%2 执白。%3</translation>
    </message>
    <message>
        <source>%1 in all: %2.</source>
        <translation>%1 合计：%2。</translation>
    </message>
    <message>
        <source>%1 in the whole run</source>
        <translation>整轮共 %1</translation>
    </message>
    <message>
        <source>%1 is in %2.</source>
        <translation>%1 位于 %2。</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 正在思考…</translation>
    </message>
    <message>
        <source>%1 is used by %2.</source>
        <translation>%1 正被 %2 引用。</translation>
    </message>
    <message>
        <source>%1 needs at least one class. Tick another first.</source>
        <translation>%1 至少需要一个职业。请先勾选另一个。</translation>
    </message>
    <message>
        <source>%1 not judged</source>
        <translation>%1 个未判定</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>%1 on average; one player in ten needs more than %2.</source>
        <translation>平均 %1；十分之一的玩家要超过 %2。</translation>
    </message>
    <message>
        <source>%1 or better</source>
        <translation>%1 或更好</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 个通过</translation>
    </message>
    <message>
        <source>%1 records are selected.</source>
        <translation>已选中 %1 个条目。</translation>
    </message>
    <message>
        <source>%1 resources</source>
        <translation>%1 种资源</translation>
    </message>
    <message>
        <source>%1 with a warning</source>
        <translation>%1 个有警告</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, a black stone</source>
        <translation>%1，黑子</translation>
    </message>
    <message>
        <source>%1, a white stone</source>
        <translation>%1，白子</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1（改动前）</translation>
    </message>
    <message>
        <source>%1, forbidden to black: %2</source>
        <translation>%1，黑方禁手：%2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3</source>
        <translation>%1，第 %2 行，第 %3 列</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: an item may carry %2 of its %3 affixes</source>
        <translation>%1：共 %3 条词缀，一件装备最多可带 %2 条</translation>
    </message>
    <message>
        <source>%1: comments</source>
        <translation>%1：注释</translation>
    </message>
    <message>
        <source>%1: the whole file (%2)</source>
        <translation>%1：整个文件（%2）</translation>
    </message>
    <message>
        <source>%1: the whole file, which is not valid YAML</source>
        <translation>%1：整个文件（不是合法的 YAML）</translation>
    </message>
    <message>
        <source>%1: the whole script</source>
        <translation>%1：整个脚本</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>%v / %m 局</translation>
    </message>
    <message>
        <source>&amp;About Steelyard</source>
        <translation>关于 Steelyard(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add the stats, slots and other records that the sheet refers to</source>
        <translation>添加表格引用的属性、部位和其他条目(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close Pack</source>
        <translation>关闭配置包(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Leave the uses, as errors to mend later</source>
        <translation>保留这些引用，作为错误稍后修正(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Make IDs from names, and number those that repeat</source>
        <translation>用名称生成 ID，并为重名者编号(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Pack…</source>
        <translation>新建配置包(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>打开文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin to Dashboard…</source>
        <translation>固定到看板(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quick Open…</source>
        <translation>快速打开(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Replace the uses with:</source>
        <translation>把引用替换为(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Skip the rows that have no ID</source>
        <translation>跳过没有 ID 的行(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Studies</source>
        <translation>监测(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>参数扫描(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Tune…</source>
        <translation>自动调参(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;What Did My Changes Do?</source>
        <translation>我的改动有什么影响(&amp;W)</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>（已删除）</translation>
    </message>
    <message>
        <source>(deleted; keeping yours puts the file back)</source>
        <translation>（已删除；保留你的修改会恢复该文件）</translation>
    </message>
    <message>
        <source>(no activity)</source>
        <translation>（不指定玩法）</translation>
    </message>
    <message>
        <source>(no new comment)</source>
        <translation>（没有新注释）</translation>
    </message>
    <message>
        <source>(not given)</source>
        <translation>（不指定）</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>+ Own Field</source>
        <translation>+ 自定义字段</translation>
    </message>
    <message>
        <source>+ Tag</source>
        <translation>+ 标签</translation>
    </message>
    <message>
        <source>0 to %1%</source>
        <translation>0 至 %1%</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>每 %1 件出一件</translation>
    </message>
    <message>
        <source>A CSV, TSV or XLSX file</source>
        <translation>CSV、TSV 或 XLSX 文件</translation>
    </message>
    <message>
        <source>A YAML file, or a folder of them.</source>
        <translation>一个 YAML 文件，或存放这些文件的文件夹。</translation>
    </message>
    <message>
        <source>A black stone</source>
        <translation>黑子</translation>
    </message>
    <message>
        <source>A budget is a number, 0 or more.</source>
        <translation>预算应是不小于 0 的数字。</translation>
    </message>
    <message>
        <source>A click puts down</source>
        <translation>点击时摆放</translation>
    </message>
    <message>
        <source>A code, or a whole message that has one</source>
        <translation>分享码，或含有分享码的整条消息</translation>
    </message>
    <message>
        <source>A formula, which may read: %1.</source>
        <translation>公式，可使用：%1。</translation>
    </message>
    <message>
        <source>A line marks the use when saved.</source>
        <translation>竖线标出保存时的利用率。</translation>
    </message>
    <message>
        <source>A list such as slots or classes allows all once it is empty. Scripts are never changed.</source>
        <translation>slots、classes 这类列表一旦为空就表示不限。脚本不会被改动。</translation>
    </message>
    <message>
        <source>A loadout needs a class. Add one under Equipment tables, then press New Loadout.</source>
        <translation>配装需要职业。请先在“装备配置表”中添加，再点击“新建配装”。</translation>
    </message>
    <message>
        <source>A locked chance is kept while you change other weights and chances in this table</source>
        <translation>在此表中修改其他权重和概率时，锁定的概率保持不变</translation>
    </message>
    <message>
        <source>A pack that is a folder of YAML files</source>
        <translation>由一个文件夹中的 YAML 文件组成的配置包</translation>
    </message>
    <message>
        <source>A pack that is one YAML file</source>
        <translation>只有一个 YAML 文件的配置包</translation>
    </message>
    <message>
        <source>A report shows the studies, and there are none. Pin one first.</source>
        <translation>报告展示的是监测项，而现在还没有。请先固定一个。</translation>
    </message>
    <message>
        <source>A row for each record, to edit and import again. A file holds one section, so the whole pack gives a file for each.</source>
        <translation>每个条目一行，可编辑后再导入。一个文件只含一个表，因此导出整个配置包时每个表各有一个文件。</translation>
    </message>
    <message>
        <source>A save was cut short</source>
        <translation>上次保存被中断</translation>
    </message>
    <message>
        <source>A second click, the right button or Delete takes a stone off.</source>
        <translation>再次点击、右键或 Delete 可拿掉棋子。</translation>
    </message>
    <message>
        <source>A sheet for each section and a row for each record, to edit and import again.</source>
        <translation>每个表一张工作表，每个条目一行，可编辑后再导入。</translation>
    </message>
    <message>
        <source>A small game with equipment, a colony and gomoku, whose comments teach the format</source>
        <translation>一个包含装备、殖民地和五子棋的小游戏，注释中讲解了格式</translation>
    </message>
    <message>
        <source>A sweep needs a question. Open a design view or an analysis, and press Sweep in the tool bar.</source>
        <translation>参数扫描需要一个分析项。打开一个设计视图或分析，再点击工具栏上的“参数扫描”。</translation>
    </message>
    <message>
        <source>A white stone</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>About Steelyard</source>
        <translation>关于 Steelyard</translation>
    </message>
    <message>
        <source>Above %1.</source>
        <translation>大于 %1。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>把 %1 加入 %2</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add Line to Game</source>
        <translation>把变化加入对局</translation>
    </message>
    <message>
        <source>Add Program…</source>
        <translation>添加程序…</translation>
    </message>
    <message>
        <source>Add a &amp;Value for New Records</source>
        <translation>为新条目添加值(&amp;V)</translation>
    </message>
    <message>
        <source>Add a condition to see its odds</source>
        <translation>添加条件即可查看概率</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add an activity with an income to see the cost in hours.</source>
        <translation>添加一种有收入的玩法，即可把花费换算成小时数。</translation>
    </message>
    <message>
        <source>Add an affix…</source>
        <translation>添加词缀…</translation>
    </message>
    <message>
        <source>Add params in the inspector and use them in the formulas: each gets a slider here.</source>
        <translation>在检视器中添加参数并用在公式里，每个参数都会在这里得到一个滑块。</translation>
    </message>
    <message>
        <source>Add the Missing Records</source>
        <translation>添加缺少的条目</translation>
    </message>
    <message>
        <source>Add to List or Map</source>
        <translation>添加到列表或映射</translation>
    </message>
    <message>
        <source>Affix</source>
        <translation>词缀</translation>
    </message>
    <message>
        <source>Affix Type…</source>
        <translation>词缀类型…</translation>
    </message>
    <message>
        <source>Affix Weights</source>
        <translation>词缀权重</translation>
    </message>
    <message>
        <source>Affix weights</source>
        <translation>词缀权重</translation>
    </message>
    <message>
        <source>Affixes</source>
        <translation>词缀</translation>
    </message>
    <message>
        <source>Affixes of this type on an average item</source>
        <translation>平均每件装备带有的此类型词缀条数</translation>
    </message>
    <message>
        <source>Affix…</source>
        <translation>词缀…</translation>
    </message>
    <message>
        <source>After the current step</source>
        <translation>加在当前步骤之后</translation>
    </message>
    <message>
        <source>Against the saved pack, in percentage points</source>
        <translation>与已保存的配置包相比，以百分点计</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有对局</translation>
    </message>
    <message>
        <source>All that are named for sections</source>
        <translation>所有按表命名的工作表</translation>
    </message>
    <message>
        <source>All tracks</source>
        <translation>所有路线</translation>
    </message>
    <message>
        <source>Allow what-ifs, and save nothing.</source>
        <translation>可以随意试改，但不保存任何内容。</translation>
    </message>
    <message>
        <source>Also the facilities that this colony does not have or plan</source>
        <translation>同时显示该殖民地既没有、也不计划建造的设施</translation>
    </message>
    <message>
        <source>Among the values of</source>
        <translation>数值范围</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>An ID from: %1.</source>
        <translation>填写以下表中的 ID：%1。</translation>
    </message>
    <message>
        <source>An ID has no spaces, and none of . : , = /</source>
        <translation>ID 不能含有空格和 . : , = /</translation>
    </message>
    <message>
        <source>An ID such as iron_sword, or a name such as Iron Sword:</source>
        <translation>输入 ID（如 iron_sword）或名称（如 Iron Sword）：</translation>
    </message>
    <message>
        <source>An affix rolls on a base when they share a class</source>
        <translation>词缀与底材有共同的职业时，才会出现在该底材上</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translation>空棋盘</translation>
    </message>
    <message>
        <source>An empty cell changes nothing, and no record is removed. Undo takes it all back.</source>
        <translation>空单元格不会改动任何内容，也不会删除条目。撤销可全部还原。</translation>
    </message>
    <message>
        <source>An empty pack, in a new folder</source>
        <translation>在新文件夹中创建空的配置包</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>And, for a heat map</source>
        <translation>第二个数值（热力图）</translation>
    </message>
    <message>
        <source>Another Goal</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Another Value</source>
        <translation>添加数值</translation>
    </message>
    <message>
        <source>Another program changed what you have edited too. Choose which to keep of these; all other changes of both sides are kept.</source>
        <translation>其他程序也改动了你修改过的内容。请选择这些冲突保留哪一方；双方的其余改动都会保留。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Any item</source>
        <translation>任意装备</translation>
    </message>
    <message>
        <source>Any of the group %1</source>
        <translation>互斥组 %1 中的任一词缀</translation>
    </message>
    <message>
        <source>Any tier</source>
        <translation>任意档位</translation>
    </message>
    <message>
        <source>Any, by weight</source>
        <translation>任意（按权重）</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Apply the Nearest</source>
        <translation>应用最接近的结果</translation>
    </message>
    <message>
        <source>Are the rules fair to both colours, and do the levels climb?</source>
        <translation>规则对黑白双方公平吗？各难度是否逐级变强？</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>As saved: %1</source>
        <translation>已保存：%1</translation>
    </message>
    <message>
        <source>As saved: %1.</source>
        <translation>已保存：%1。</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>As the file suggests</source>
        <translation>按文件推测</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>按规则设置</translation>
    </message>
    <message>
        <source>As the sheet shows</source>
        <translation>按表格判断</translation>
    </message>
    <message>
        <source>As written, before any growth</source>
        <translation>配置的原始值，不含涨价</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At least %1 %2</source>
        <translation>%2 至少 %1</translation>
    </message>
    <message>
        <source>At least %1.</source>
        <translation>最小 %1。</translation>
    </message>
    <message>
        <source>At most %1.</source>
        <translation>最大 %1。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>开局时：%1</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Attempts are free so far. Give the track a Cost in the inspector, such as gold: 100 * 1.2 ^ level.</source>
        <translation>目前强化没有花费。可在检视器中填写“花费”，如 gold: 100 * 1.2 ^ level。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>区间带</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底材</translation>
    </message>
    <message>
        <source>Base or tier</source>
        <translation>底材或档位</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>底材</translation>
    </message>
    <message>
        <source>Bases and affixes</source>
        <translation>底材和词缀</translation>
    </message>
    <message>
        <source>Base…</source>
        <translation>底材…</translation>
    </message>
    <message>
        <source>Batches run and missed</source>
        <translation>开工与停工的批次</translation>
    </message>
    <message>
        <source>Black %1%</source>
        <translation>黑方 %1%</translation>
    </message>
    <message>
        <source>Black moves first</source>
        <translation>黑先</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>By changing</source>
        <translation>可调整</translation>
    </message>
    <message>
        <source>By the sheet's name</source>
        <translation>按工作表名称</translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation>C++ 头文件</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>卡片</translation>
    </message>
    <message>
        <source>Cases that fail: %1 of %2. For %3:</source>
        <translation>%2 种组合中有 %1 种未通过。对于 %3：</translation>
    </message>
    <message>
        <source>Category, resource</source>
        <translation>分类、资源</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Chance of having earned enough, by hours played</source>
        <translation>攒够的概率（按游戏时长）</translation>
    </message>
    <message>
        <source>Chance to have the item, by hours played</source>
        <translation>刷到的概率（按游戏时长）</translation>
    </message>
    <message>
        <source>Chances are exact.</source>
        <translation>概率为精确值。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Change the key %1</source>
        <translation>修改键 %1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Changes from Disk</source>
        <translation>来自磁盘的改动</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Chart the median and the middle 90% of the runs, in place of the one that is replayed</source>
        <translation>绘制各轮的中位数和中间 90% 区间，而不是回放的那一轮</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>可选项</translation>
    </message>
    <message>
        <source>Choose Color</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Choose Color…</source>
        <translation>选择颜色…</translation>
    </message>
    <message>
        <source>Choose a File of Openings</source>
        <translation>选择开局文件</translation>
    </message>
    <message>
        <source>Choose a file, or name a new one:</source>
        <translation>选择一个文件，或输入新文件名：</translation>
    </message>
    <message>
        <source>Choose a sheet that has a header row and a row for each record. Nothing changes until you press Import.</source>
        <translation>请选择有标题行、且每个条目一行的表格。按下“导入”之前不会有任何改动。</translation>
    </message>
    <message>
        <source>Choose an Engine</source>
        <translation>选择引擎</translation>
    </message>
    <message>
        <source>Choose an activity to see the cost in hours.</source>
        <translation>选择一种玩法，即可把花费换算成小时数。</translation>
    </message>
    <message>
        <source>Choose an item…</source>
        <translation>选择装备…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Class mask in hex</source>
        <translation>职业掩码（十六进制）</translation>
    </message>
    <message>
        <source>Class masks</source>
        <translation>职业掩码</translation>
    </message>
    <message>
        <source>Class parity</source>
        <translation>职业平衡</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Clear Value</source>
        <translation>清除值</translation>
    </message>
    <message>
        <source>Clear Values</source>
        <translation>清除值</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>清除单元格</translation>
    </message>
    <message>
        <source>Click a game to replay it.</source>
        <translation>点击一局即可复盘。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>分享码</translation>
    </message>
    <message>
        <source>Codes come from the game, from “Copy code” on a card under Item odds, and from the files of the command roll.</source>
        <translation>分享码可来自游戏、“装备概率”页卡片上的“复制分享码”，或 roll 命令写出的文件。</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>殖民地</translation>
    </message>
    <message>
        <source>Colony tables</source>
        <translation>殖民地配置表</translation>
    </message>
    <message>
        <source>Colony…</source>
        <translation>殖民地…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Columns of the sheet</source>
        <translation>表格的列</translation>
    </message>
    <message>
        <source>Comma: 12,5</source>
        <translation>逗号：12,5</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commas (CSV)</source>
        <translation>逗号分隔（CSV）</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Conflict groups</source>
        <translation>互斥组</translation>
    </message>
    <message>
        <source>Constants for the IDs, class masks and codes.</source>
        <translation>ID、职业掩码和编码的常量。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>座数</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy Data as CSV</source>
        <translation>复制数据（CSV）</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy Share Code</source>
        <translation>复制分享码</translation>
    </message>
    <message>
        <source>Copy Table as CSV</source>
        <translation>复制表格（CSV）</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>复制分享码</translation>
    </message>
    <message>
        <source>Copy the Sa&amp;mple…</source>
        <translation>复制示例(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy with Headings</source>
        <translation>连同表头复制</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>花费</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Create What Is Missing</source>
        <translation>新建缺失的条目</translation>
    </message>
    <message>
        <source>Create the script “%1”</source>
        <translation>创建脚本“%1”</translation>
    </message>
    <message>
        <source>Create “%1”</source>
        <translation>新建“%1”</translation>
    </message>
    <message>
        <source>Create “%1” in %2</source>
        <translation>在%2中创建“%1”</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Data (*.csv)</source>
        <translation>数据 (*.csv)</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>稍后决定</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>默认值：%1。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete this study from the pack. Undo brings it back.</source>
        <translation>从配置包中删除此监测项。可以撤销。</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Document (*.pdf)</source>
        <translation>文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Double-click a box for its neighbours. Drag pans; Ctrl+wheel zooms.</source>
        <translation>双击方框查看上下游。拖动可平移，Ctrl+滚轮可缩放。</translation>
    </message>
    <message>
        <source>Double-click a cell to change it.</source>
        <translation>双击单元格即可修改。</translation>
    </message>
    <message>
        <source>Double-click a value to step through it</source>
        <translation>双击一个数值即可扫描它</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Drag a resource to another category</source>
        <translation>把资源拖到其他分类下</translation>
    </message>
    <message>
        <source>Drag a slider; the saved curve stays behind as a dashed line</source>
        <translation>拖动滑块；已保存的曲线以虚线留作对比</translation>
    </message>
    <message>
        <source>Drawing (*.svg)</source>
        <translation>矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Dress a character, and see where every number comes from</source>
        <translation>给角色配装，看清每个数值的来源</translation>
    </message>
    <message>
        <source>Dress for</source>
        <translation>配装目标</translation>
    </message>
    <message>
        <source>Drop tables</source>
        <translation>掉落表</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Duplicate Item</source>
        <translation>复制此项</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>复制…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Each column goes by its heading. To send one elsewhere, choose its sheet above.</source>
        <translation>每列按其标题导入。若要改变某列的去向，请在上方选择它所在的工作表。</translation>
    </message>
    <message>
        <source>Each engine needs a name of its own, with no space or any of . : , = /</source>
        <translation>每个引擎都需要一个不重复的名称，不能含有空格和 . : , = /</translation>
    </message>
    <message>
        <source>Each pair of players</source>
        <translation>两两对战</translation>
    </message>
    <message>
        <source>Each plays every other. Tick just one to see how fair the rules are to it.</source>
        <translation>两两对弈。只勾选一名，可以看出规则对它是否公平。</translation>
    </message>
    <message>
        <source>Each row's score against each column. Click a score for its games.</source>
        <translation>每行棋手对每列棋手的得分率。点击可查看相应的对局。</translation>
    </message>
    <message>
        <source>Each step waits for the one before, and for its whole cost. Drag a row, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>每一步都要等上一步完成，并攒够全部花费。可拖动行，或按 Ctrl+↑、Ctrl+↓ 调整顺序。</translation>
    </message>
    <message>
        <source>Edit a game's balance, and see the consequences as you type.</source>
        <translation>调整游戏数值，边输入边看到结果。</translation>
    </message>
    <message>
        <source>Edits and simulates the balance of a game.</source>
        <translation>编辑并模拟游戏的数值平衡。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Equipment tables</source>
        <translation>装备配置表</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Evaluation graph</source>
        <translation>形势图</translation>
    </message>
    <message>
        <source>Every edit plays the whole run again, over a dashed ghost of the saved one</source>
        <translation>每次修改都会重新模拟整轮，已保存的结果以虚线留作对比</translation>
    </message>
    <message>
        <source>Every study, kept up to date. Right-click a figure to tune it.</source>
        <translation>所有监测项，实时更新。右键点击数据可自动调参。</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Everything that the question may read</source>
        <translation>该分析可能用到的所有数值</translation>
    </message>
    <message>
        <source>Exactly %1: one item in %2</source>
        <translation>精确值 %1：每 %2 件出一件</translation>
    </message>
    <message>
        <source>Excel workbook (XLSX)</source>
        <translation>Excel 工作簿（XLSX）</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export &amp;JSON Schema…</source>
        <translation>导出 JSON Schema(&amp;J)…</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Export This Table…</source>
        <translation>导出此表…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>Facility…</source>
        <translation>设施…</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>公平性</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>向下填充</translation>
    </message>
    <message>
        <source>Filter, as in: ring level&gt;40</source>
        <translation>筛选，如：ring level&gt;40</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>查找引用</translation>
    </message>
    <message>
        <source>Find a base or an affix</source>
        <translation>查找底材或词缀</translation>
    </message>
    <message>
        <source>Find a facility</source>
        <translation>查找设施</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>查找字段</translation>
    </message>
    <message>
        <source>Find a resource</source>
        <translation>查找资源</translation>
    </message>
    <message>
        <source>Find an affix</source>
        <translation>查找词缀</translation>
    </message>
    <message>
        <source>Find in the file</source>
        <translation>在文件中查找</translation>
    </message>
    <message>
        <source>Find the values that bring this page's answer to a goal</source>
        <translation>找出使本页结果达到目标的数值</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>First player, black</source>
        <translation>先手方，执黑</translation>
    </message>
    <message>
        <source>First player, white</source>
        <translation>先手方，执白</translation>
    </message>
    <message>
        <source>Flow diagram</source>
        <translation>流向图</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流向</translation>
    </message>
    <message>
        <source>For completion and checks with the YAML extension, put this in .vscode/settings.json:</source>
        <translation>若要在 YAML 扩展中获得补全和检查，请将以下内容放入 .vscode/settings.json：</translation>
    </message>
    <message>
        <source>For one batch. Type -6 for an input, +10 for an output, or both.</source>
        <translation>按每批计。输入 -6 表示原料，+10 表示产出，也可以两者都写。</translation>
    </message>
    <message>
        <source>Forfeited games</source>
        <translation>被判负的对局</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Game %1, of length %2</source>
        <translation>第 %1 局，共 %2 手</translation>
    </message>
    <message>
        <source>Game %1, of length %2: %3 against %4</source>
        <translation>第 %1 局，共 %2 手：%3 对 %4</translation>
    </message>
    <message>
        <source>Game %1, which cannot be read</source>
        <translation>第 %1 局，无法读取</translation>
    </message>
    <message>
        <source>Game of the file</source>
        <translation>文件中的对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Games and openings (*.sgf *.psq *.txt);;All files (*)</source>
        <translation>棋谱和开局 (*.sgf *.psq *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Games for each pair</source>
        <translation>每对的局数</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>已完成的对局</translation>
    </message>
    <message>
        <source>Give New Records a Value for “%1”…</source>
        <translation>为新条目指定“%1”的值…</translation>
    </message>
    <message>
        <source>Give New Records “%1: %2”</source>
        <translation>为新条目设置“%1: %2”</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>产出</translation>
    </message>
    <message>
        <source>Go to What It Names</source>
        <translation>转到所引用的条目</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Gomoku matches</source>
        <translation>五子棋对战</translation>
    </message>
    <message>
        <source>Gomoku tables</source>
        <translation>五子棋配置表</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>互斥组</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>带有</translation>
    </message>
    <message>
        <source>Has group</source>
        <translation>带有组内词缀</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>标题行</translation>
    </message>
    <message>
        <source>Help on &amp;Fields</source>
        <translation>字段说明(&amp;F)</translation>
    </message>
    <message>
        <source>Help on Fields</source>
        <translation>字段说明</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>How a metric follows one or two values, and which values move it most</source>
        <translation>指标如何随一两个数值变化，哪些数值对它影响最大</translation>
    </message>
    <message>
        <source>How many entries one opening of the table picks</source>
        <translation>每次开启该表抽取几项</translation>
    </message>
    <message>
        <source>How often a roll picks the entry, beside the others of its table</source>
        <translation>相对于同表其他掉落项，抽中它的权重</translation>
    </message>
    <message>
        <source>How often it is opened or picked by this way. Type a table's own rate here</source>
        <translation>经此途径被开启或抽中的次数。可在这里输入掉落表自身的开启频率</translation>
    </message>
    <message>
        <source>How the engine rates each position: the more black, the better for black. Click to go there.</source>
        <translation>引擎对各局面的评估：黑色越多，黑方越有利。点击即可跳转。</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>ID (no spaces, and none of . : , = /):</source>
        <translation>ID（不能含有空格和 . : , = /）：</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import a Sheet</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Import a Sheet…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Import into This Table…</source>
        <translation>导入到此表…</translation>
    </message>
    <message>
        <source>Import “%1” on Its Own</source>
        <translation>单独导入“%1”</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>In a fight: %1 against %2 damage a second</source>
        <translation>实战每秒伤害：%1 对 %2</translation>
    </message>
    <message>
        <source>In a fight: %1 damage a second</source>
        <translation>实战每秒伤害：%1</translation>
    </message>
    <message>
        <source>In seconds</source>
        <translation>以秒计</translation>
    </message>
    <message>
        <source>In the run that is replayed</source>
        <translation>在回放的那一轮中</translation>
    </message>
    <message>
        <source>In this run, the most wanted was %1.</source>
        <translation>本轮最紧缺的是 %1。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>原料</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检视器</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>目标表</translation>
    </message>
    <message>
        <source>It must be given.</source>
        <translation>必填。</translation>
    </message>
    <message>
        <source>It names no classes, so it allows all, and any that are added later</source>
        <translation>它没有指定职业，因此适用于所有职业，包括以后新增的</translation>
    </message>
    <message>
        <source>Item codes</source>
        <translation>装备分享码</translation>
    </message>
    <message>
        <source>Item level</source>
        <translation>物品等级</translation>
    </message>
    <message>
        <source>Item odds</source>
        <translation>装备概率</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>装备数</translation>
    </message>
    <message>
        <source>Items an hour, from this and all beneath it</source>
        <translation>它及其下级每小时产出的装备数</translation>
    </message>
    <message>
        <source>Items and stats</source>
        <translation>装备与属性</translation>
    </message>
    <message>
        <source>Its weight follows, so that its chance stays</source>
        <translation>它的权重会自动调整，使概率保持不变</translation>
    </message>
    <message>
        <source>JSON Schema for VS Code</source>
        <translation>供 VS Code 使用的 JSON Schema</translation>
    </message>
    <message>
        <source>JSON for the game</source>
        <translation>供游戏使用的 JSON</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>保留我的(&amp;M)</translation>
    </message>
    <message>
        <source>Keep Them as x- Data</source>
        <translation>保留为 x- 数据</translation>
    </message>
    <message>
        <source>Keep what this page shows as a study</source>
        <translation>把本页的内容保存为监测项</translation>
    </message>
    <message>
        <source>Key in the file</source>
        <translation>文件中的键</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Kind of condition</source>
        <translation>条件类型</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>不带</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>Leave the Other Columns Out</source>
        <translation>不导入其他列</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>收支明细</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Levels with rules of their own: %1</source>
        <translation>有单独规则的等级：%1</translation>
    </message>
    <message>
        <source>Limit per item</source>
        <translation>每件上限</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>配装</translation>
    </message>
    <message>
        <source>Loadout sheet</source>
        <translation>配装面板</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lock its chance</source>
        <translation>锁定它的概率</translation>
    </message>
    <message>
        <source>Lock or Unlock the Chance</source>
        <translation>锁定或解锁概率</translation>
    </message>
    <message>
        <source>Log scale for costs</source>
        <translation>花费用对数坐标</translation>
    </message>
    <message>
        <source>Look for a forced win from here, for either side (P on the board)</source>
        <translation>从此局面为任一方寻找必胜（在棋盘上按 P）</translation>
    </message>
    <message>
        <source>Look over the guesses first.</source>
        <translation>请先检查推测的对应关系。</translation>
    </message>
    <message>
        <source>Looking for a proof…</source>
        <translation>正在算杀…</translation>
    </message>
    <message>
        <source>Main reason</source>
        <translation>主要原因</translation>
    </message>
    <message>
        <source>Make IDs from the Names</source>
        <translation>用名称生成 ID</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>符合</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Matches among %1 rolled items: %2</source>
        <translation>生成的 %1 件装备中，符合条件的有 %2 件</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Meets the conditions</source>
        <translation>符合条件</translation>
    </message>
    <message>
        <source>Mend the %1 errors in the problems list to see results.</source>
        <translation>修正问题列表中的 %1 个错误后才能看到结果。</translation>
    </message>
    <message>
        <source>Mend the errors in the problems list first.</source>
        <translation>请先修正问题列表中的错误。</translation>
    </message>
    <message>
        <source>Mend the errors in the problems list to bring the studies up to date.</source>
        <translation>请先修正问题列表中的错误，监测项才能更新。</translation>
    </message>
    <message>
        <source>Mend the errors in the problems list to compare.</source>
        <translation>请先修正问题列表中的错误，才能对比。</translation>
    </message>
    <message>
        <source>Mend the errors in the problems list to play a match.</source>
        <translation>请先修正问题列表中的错误，才能进行对战。</translation>
    </message>
    <message>
        <source>Mend the errors in the problems list to play with the pack's rules and players.</source>
        <translation>请先修正问题列表中的错误，才能使用配置包中的规则和棋手。</translation>
    </message>
    <message>
        <source>Mend the errors in the problems list to see results.</source>
        <translation>请先修正问题列表中的错误，才能看到结果。</translation>
    </message>
    <message>
        <source>Mend this error to see results. %1: %2</source>
        <translation>修正这个错误后才能看到结果。%1：%2</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Milliseconds for a move</source>
        <translation>每手用时（毫秒）</translation>
    </message>
    <message>
        <source>Missed most to %1</source>
        <translation>停工主因：%1</translation>
    </message>
    <message>
        <source>More that fail: %1.</source>
        <translation>另有 %1 项未通过。</translation>
    </message>
    <message>
        <source>Most wanted</source>
        <translation>最紧缺</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move a step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>显示手数</translation>
    </message>
    <message>
        <source>Move string (*.txt)</source>
        <translation>着法串 (*.txt)</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>移到 %1</translation>
    </message>
    <message>
        <source>Move to Another File</source>
        <translation>移到其他文件</translation>
    </message>
    <message>
        <source>Move to File…</source>
        <translation>移到文件…</translation>
    </message>
    <message>
        <source>My changes</source>
        <translation>我的改动</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name of the study:</source>
        <translation>监测项名称：</translation>
    </message>
    <message>
        <source>Name the Pack's New Folder</source>
        <translation>为配置包的新文件夹命名</translation>
    </message>
    <message>
        <source>Names that repeat get a number: %1.</source>
        <translation>重复的名称会加上编号：%1。</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Nearest in level</source>
        <translation>等级最接近的</translation>
    </message>
    <message>
        <source>Nearly every player pays the same</source>
        <translation>几乎所有玩家的花费都相同</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New Activity…</source>
        <translation>新建玩法…</translation>
    </message>
    <message>
        <source>New Category…</source>
        <translation>新建分类…</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>新建职业…</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>New Group…</source>
        <translation>新建互斥组…</translation>
    </message>
    <message>
        <source>New Loadout…</source>
        <translation>新建配装…</translation>
    </message>
    <message>
        <source>New Resource…</source>
        <translation>新建资源…</translation>
    </message>
    <message>
        <source>New Track…</source>
        <translation>新建路线…</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>在“%1”中新建</translation>
    </message>
    <message>
        <source>New records</source>
        <translation>新条目</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Next P&amp;ane</source>
        <translation>下一个面板(&amp;A)</translation>
    </message>
    <message>
        <source>Next Pr&amp;oblem</source>
        <translation>下一个问题(&amp;O)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Next move (Page Down)</source>
        <translation>下一手（Page Down）</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>No change to these values comes nearer. Try others.</source>
        <translation>调整这些数值无法更接近目标。请换一些试试。</translation>
    </message>
    <message>
        <source>No number of hours brings one</source>
        <translation>刷多久都不会出</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>No problems. Errors and warnings appear here as you edit.</source>
        <translation>没有问题。编辑时出现的错误和警告会显示在这里。</translation>
    </message>
    <message>
        <source>No record is added.</source>
        <translation>没有新增条目。</translation>
    </message>
    <message>
        <source>No row is refused.</source>
        <translation>没有被拒绝的行。</translation>
    </message>
    <message>
        <source>No value changes.</source>
        <translation>没有值发生变化。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>不早于</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Row %1: %2</source>
        <translation>目前还无法导入。第 %1 行：%2</translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Sheet %1, row %2: %3</source>
        <translation>目前还无法导入。工作表 %1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Nothing for this class</source>
        <translation>该职业没有可用的装备</translation>
    </message>
    <message>
        <source>Nothing matches the filter. Try fewer words.</source>
        <translation>没有符合筛选条件的内容。试试少输入几个词。</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer letters.</source>
        <translation>没有匹配项。试试少输入几个字。</translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation>无需任何改动。</translation>
    </message>
    <message>
        <source>Nothing to chart</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation>没有地方引用 %1。</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>未做任何改动</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Odds need a base, a rarity and some affixes. Add them with New, above.</source>
        <translation>计算概率需要底材、稀有度和若干词缀，请点击上方的“新建”添加。</translation>
    </message>
    <message>
        <source>Of cap</source>
        <translation>占上限</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘上的</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Only matches</source>
        <translation>只看符合条件的</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;File…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Game…</source>
        <translation>打开棋谱…</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>打开配置包</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Openings (*.txt);;All files (*)</source>
        <translation>开局 (*.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Or only</source>
        <translation>或只玩</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>对比配装</translation>
    </message>
    <message>
        <source>Outside Engines</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Outside Engines…</source>
        <translation>外部引擎…</translation>
    </message>
    <message>
        <source>Outside engines</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Over the whole run.</source>
        <translation>按整轮统计。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>配置包</translation>
    </message>
    <message>
        <source>Paid at</source>
        <translation>支付时间</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>两两对战</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste a share code, and see the item that it holds</source>
        <translation>粘贴分享码，查看其中的装备</translation>
    </message>
    <message>
        <source>Paste as Records</source>
        <translation>粘贴为条目</translation>
    </message>
    <message>
        <source>Paste records</source>
        <translation>粘贴条目</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Per item</source>
        <translation>每件</translation>
    </message>
    <message>
        <source>Pick a metric</source>
        <translation>选择指标</translation>
    </message>
    <message>
        <source>Pick a metric, or type part of its name</source>
        <translation>选择一个指标，或输入其名称的一部分</translation>
    </message>
    <message>
        <source>Pick a value, or type part of its name</source>
        <translation>选择一个数值，或输入其名称的一部分</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>Pin to Dashboard</source>
        <translation>固定到看板</translation>
    </message>
    <message>
        <source>Piskvork (*.psq)</source>
        <translation>Piskvork (*.psq)</translation>
    </message>
    <message>
        <source>Place Two More</source>
        <translation>再摆两子</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play one tick</source>
        <translation>推进一帧</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Player…</source>
        <translation>棋手…</translation>
    </message>
    <message>
        <source>Playing the runs: %1%</source>
        <translation>正在模拟：%1%</translation>
    </message>
    <message>
        <source>Point: 12.5</source>
        <translation>句点：12.5</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>人口</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Preview: edits are what-ifs, and nothing is saved</source>
        <translation>预览：修改仅作试算，不会保存</translation>
    </message>
    <message>
        <source>Previous Pan&amp;e</source>
        <translation>上一个面板(&amp;E)</translation>
    </message>
    <message>
        <source>Previous Prob&amp;lem</source>
        <translation>上一个问题(&amp;L)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一手</translation>
    </message>
    <message>
        <source>Previous move (Page Up)</source>
        <translation>上一手（Page Up）</translation>
    </message>
    <message>
        <source>Priorities</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Programs that speak the Gomocup (Piskvork) protocol. They are kept in your own settings, never in the pack. A command may have arguments.</source>
        <translation>支持 Gomocup（Piskvork）协议的程序。它们只保存在你的个人设置中，不会写入配置包。命令可以带参数。</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>成长历程</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>算杀</translation>
    </message>
    <message>
        <source>Put stones anywhere, to make a puzzle</source>
        <translation>任意摆放棋子，制作残局</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>分析项</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>开工</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>Rarity…</source>
        <translation>稀有度…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>从磁盘重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;move the uses, and what cannot do without them</source>
        <translation>删除这些引用，以及离不开它们的内容(&amp;M)</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Ready to import. Rows: %1. Values to set: %2. New records: %3.</source>
        <translation>可以导入。行数：%1。要设置的值：%2。新条目：%3。</translation>
    </message>
    <message>
        <source>Recent packs</source>
        <translation>最近的配置包</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>移除此条件</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay Worst</source>
        <translation>回放最差一轮</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Resource categories</source>
        <translation>资源分类</translation>
    </message>
    <message>
        <source>Resource…</source>
        <translation>资源…</translation>
    </message>
    <message>
        <source>Restore Unsaved Edits</source>
        <translation>恢复未保存的修改</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Revert to Saved</source>
        <translation>还原为已保存的值</translation>
    </message>
    <message>
        <source>Revert to saved</source>
        <translation>还原为已保存的值</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>抽取次数</translation>
    </message>
    <message>
        <source>Rule Set…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>Running every study for the report…</source>
        <translation>正在为报告运行所有监测项…</translation>
    </message>
    <message>
        <source>Running the studies…</source>
        <translation>正在运行监测项…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>SGF (*.sgf)</source>
        <translation>SGF (*.sgf)</translation>
    </message>
    <message>
        <source>Sampled; the 95% interval is %1 to %2</source>
        <translation>抽样结果；95% 置信区间为 %1 至 %2</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save Games…</source>
        <translation>保存对局…</translation>
    </message>
    <message>
        <source>Save Game…</source>
        <translation>保存棋谱…</translation>
    </message>
    <message>
        <source>Save often</source>
        <translation>请经常保存</translation>
    </message>
    <message>
        <source>Save your edits to this pack first?</source>
        <translation>要先保存对此配置包的修改吗？</translation>
    </message>
    <message>
        <source>Saved as: %1</source>
        <translation>已保存的值：%1</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>已保存：%1</translation>
    </message>
    <message>
        <source>Saved: %1.</source>
        <translation>已保存：%1。</translation>
    </message>
    <message>
        <source>Say what a player wants, and see how often it drops</source>
        <translation>描述玩家想要的装备，看看多久能掉一件</translation>
    </message>
    <message>
        <source>Score against each opponent</source>
        <translation>对各对手的得分率</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>后手方</translation>
    </message>
    <message>
        <source>Second player, black</source>
        <translation>后手方，执黑</translation>
    </message>
    <message>
        <source>Second player, white</source>
        <translation>后手方，执白</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>表</translation>
    </message>
    <message>
        <source>See how this page's answer follows the values of the pack</source>
        <translation>查看本页的结果如何随配置数值变化</translation>
    </message>
    <message>
        <source>See what an hour gives, and how many it takes to find an item</source>
        <translation>看看一小时能掉什么，刷到一件装备要多久</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select Columns</source>
        <translation>选择整列</translation>
    </message>
    <message>
        <source>Select Rows</source>
        <translation>选择整行</translation>
    </message>
    <message>
        <source>Select a record to see all its fields</source>
        <translation>选择一个条目，查看它的所有字段</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>派遣</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Set %1 in the recipe of %2</source>
        <translation>设置 %2 配方中的 %1</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx *.xlsm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Short of an input</source>
        <translation>原料不足</translation>
    </message>
    <message>
        <source>Short of workers</source>
        <translation>人手不足</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show every term</source>
        <translation>显示所有明细</translation>
    </message>
    <message>
        <source>Show the Choices</source>
        <translation>显示可选项</translation>
    </message>
    <message>
        <source>Show the pack's own name and notes</source>
        <translation>显示配置包自身的名称和备注</translation>
    </message>
    <message>
        <source>Show this question in its analysis panel</source>
        <translation>在分析面板中查看</translation>
    </message>
    <message>
        <source>Show tiers</source>
        <translation>显示档位</translation>
    </message>
    <message>
        <source>Show what cannot roll</source>
        <translation>显示不会出现的词缀</translation>
    </message>
    <message>
        <source>Skip the Rows That Have No ID</source>
        <translation>跳过没有 ID 的行</translation>
    </message>
    <message>
        <source>Slot or affix</source>
        <translation>部位或词缀</translation>
    </message>
    <message>
        <source>Slowed by an event</source>
        <translation>受事件影响而减速</translation>
    </message>
    <message>
        <source>Some columns are no field of this section. Choose where each goes, or settle them all here.</source>
        <translation>有些列不是此表的字段。请逐列选择去向，或在这里一并处理。</translation>
    </message>
    <message>
        <source>Sort by ID</source>
        <translation>按 ID 排序</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文本</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>源文本</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Steelyard %1 edits and simulates the balance of a game.

It is free software under the GNU GPL, version 3 or later.</source>
        <translation>Steelyard %1 用于编辑并模拟游戏的数值平衡。

本程序是自由软件，遵循 GNU GPL 第 3 版或更新的版本。</translation>
    </message>
    <message>
        <source>Steelyard (preview: nothing is saved)</source>
        <translation>Steelyard（预览：不保存任何内容）</translation>
    </message>
    <message>
        <source>Steelyard stopped before your edits to %1 were saved. The last was made on %2.</source>
        <translation>Steelyard 退出时，你对 %1 的修改尚未保存。最后一次修改的时间是 %2。</translation>
    </message>
    <message>
        <source>Steelyard stopped in the middle of saving this pack. That save is now complete, with %1.</source>
        <translation>Steelyard 上次在保存此配置包时意外退出。现已补完那次保存，涉及 %1。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a plan</comment>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step Through Values</source>
        <translation>逐步扫描</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>库存</translation>
    </message>
    <message>
        <source>Stocks</source>
        <translation>库存</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Store full</source>
        <translation>仓库已满</translation>
    </message>
    <message>
        <source>Study tables</source>
        <translation>监测配置表</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Tab: %1</source>
        <translation>标签页：%1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Table and entry</source>
        <translation>掉落表与掉落项</translation>
    </message>
    <message>
        <source>Tabs (TSV)</source>
        <translation>制表符分隔（TSV）</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>把 %1 移出 %2</translation>
    </message>
    <message>
        <source>Take Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Take Off</source>
        <translation>卸下</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Take back the last move, and the computer's reply to it (Backspace)</source>
        <translation>撤回上一手以及电脑的应手（Backspace）</translation>
    </message>
    <message>
        <source>Take from &amp;Disk</source>
        <translation>采用磁盘上的(&amp;D)</translation>
    </message>
    <message>
        <source>Take the IDs from the First Column</source>
        <translation>以第一列作为 ID</translation>
    </message>
    <message>
        <source>That one roll picks the entry: its share of its table's weights</source>
        <translation>单次抽取抽中它的概率，即它在所在表总权重中的占比</translation>
    </message>
    <message>
        <source>The Comma Marks Decimals</source>
        <translation>逗号是小数点</translation>
    </message>
    <message>
        <source>The Fight tab says why there is no fight.</source>
        <translation>无法战斗的原因见“战斗”标签页。</translation>
    </message>
    <message>
        <source>The Point Marks Decimals</source>
        <translation>句点是小数点</translation>
    </message>
    <message>
        <source>The bits of the ticked classes</source>
        <translation>已勾选职业对应的位</translation>
    </message>
    <message>
        <source>The chance per item. A line marks the saved chance.</source>
        <translation>每件装备的概率。竖线标出已保存的概率。</translation>
    </message>
    <message>
        <source>The chance that an item has it; type the chance that you want, such as 25%. For a type, how many of its affixes an item has on average</source>
        <translation>一件装备带有它的概率；可直接输入想要的概率，如 25%。对类型而言，是平均每件带有的条数</translation>
    </message>
    <message>
        <source>The changes on disk were not taken in</source>
        <translation>未能载入磁盘上的改动</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>图表未能保存</translation>
    </message>
    <message>
        <source>The choices are those of the last sheet with these headings.</source>
        <translation>已沿用上一份标题相同的表格的设置。</translation>
    </message>
    <message>
        <source>The columns of the sheet are listed here.</source>
        <translation>表格的各列会列在这里。</translation>
    </message>
    <message>
        <source>The edits were not restored</source>
        <translation>修改未能恢复</translation>
    </message>
    <message>
        <source>The engine would place two more stones.</source>
        <translation>引擎会选择再摆两子。</translation>
    </message>
    <message>
        <source>The engine would play %1.</source>
        <translation>引擎会下在 %1。</translation>
    </message>
    <message>
        <source>The engine would take black.</source>
        <translation>引擎会选择执黑。</translation>
    </message>
    <message>
        <source>The engine would take white.</source>
        <translation>引擎会选择执白。</translation>
    </message>
    <message>
        <source>The file as it will be saved</source>
        <translation>文件保存后的内容</translation>
    </message>
    <message>
        <source>The first %1 of %2. Type more to narrow them.</source>
        <translation>共 %2 项，显示前 %1 项。继续输入可缩小范围。</translation>
    </message>
    <message>
        <source>The first entry that matches the base applies: %1</source>
        <translation>第一个与底材匹配的项生效：%1</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>第一处是 %1。</translation>
    </message>
    <message>
        <source>The first is staffed and served first, in every colony. Drag a row, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>排在前面的优先分到人手和原料，对所有殖民地生效。可拖动行，或按 Ctrl+↑、Ctrl+↓ 调整顺序。</translation>
    </message>
    <message>
        <source>The game that was opened is on a %1 board, so these rules are played at that size.</source>
        <translation>打开的棋谱使用 %1 的棋盘，因此这套规则按该大小进行。</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>The item</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>The item levels at which a tier can roll</source>
        <translation>该档位可出现的物品等级</translation>
    </message>
    <message>
        <source>The mean of all runs.</source>
        <translation>各轮的平均值。</translation>
    </message>
    <message>
        <source>The number of the run that is played and explained</source>
        <translation>要回放并分析的是第几轮</translation>
    </message>
    <message>
        <source>The pack already says all this, so there is nothing to import.</source>
        <translation>配置包的内容与此完全相同，没有可导入的内容。</translation>
    </message>
    <message>
        <source>The pack has been edited since this match began.</source>
        <translation>本次对战开始后，配置包已被修改。</translation>
    </message>
    <message>
        <source>The pack was not made</source>
        <translation>配置包未能创建</translation>
    </message>
    <message>
        <source>The pack was not opened</source>
        <translation>配置包未能打开</translation>
    </message>
    <message>
        <source>The pack was not saved</source>
        <translation>配置包未能保存</translation>
    </message>
    <message>
        <source>The same stat</source>
        <translation>同一属性</translation>
    </message>
    <message>
        <source>The saved pack</source>
        <translation>已保存的配置包</translation>
    </message>
    <message>
        <source>The seconds that a batch takes</source>
        <translation>每批耗时（秒）</translation>
    </message>
    <message>
        <source>The step to add</source>
        <translation>要添加的步骤</translation>
    </message>
    <message>
        <source>The studio's own data</source>
        <translation>工作室自己的数据</translation>
    </message>
    <message>
        <source>The studio's own data, under a key that begins with x-</source>
        <translation>工作室自己的数据，键名以 x- 开头</translation>
    </message>
    <message>
        <source>The unlucky player</source>
        <translation>运气差的玩家</translation>
    </message>
    <message>
        <source>The weight that applies to this item. Type to change it.</source>
        <translation>对这件装备生效的权重。直接输入即可修改。</translation>
    </message>
    <message>
        <source>The whole pack</source>
        <translation>整个配置包</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>There are no colonies yet. With New, above, add a colony, then its resources and facilities.</source>
        <translation>还没有殖民地。请点击上方的“新建”，先添加殖民地，再添加资源和设施。</translation>
    </message>
    <message>
        <source>There are no conflict groups yet. Press New Group, then tick its affixes.</source>
        <translation>还没有互斥组。点击“新建互斥组”，然后勾选其中的词缀。</translation>
    </message>
    <message>
        <source>There are no items to roll yet. Add a base under Equipment tables.</source>
        <translation>还没有可生成的装备。请在“装备配置表”中添加底材。</translation>
    </message>
    <message>
        <source>There are no loadouts yet. Press New Loadout to dress a character.</source>
        <translation>还没有配装。点击“新建配装”来给角色穿上装备。</translation>
    </message>
    <message>
        <source>There are no resources yet. Press New Resource to make one.</source>
        <translation>还没有资源。点击“新建资源”来添加。</translation>
    </message>
    <message>
        <source>There are no unsaved edits. Change a value, or compare with a git revision.</source>
        <translation>没有未保存的修改。改一个数值，或与某个 git 版本对比。</translation>
    </message>
    <message>
        <source>There are no upgrade tracks yet. Press New Track to make one.</source>
        <translation>还没有强化路线。点击“新建路线”来添加。</translation>
    </message>
    <message>
        <source>There are none yet. Press New to make the first, import a sheet, or paste rows that begin with an ID.</source>
        <translation>还没有条目。请按“新建”创建第一个，导入表格，或粘贴以 ID 开头的行。</translation>
    </message>
    <message>
        <source>There is no activity yet. Add a drop table under Equipment tables, then press New Activity and give its Drops the openings an hour.</source>
        <translation>还没有玩法。请先在“装备配置表”中添加掉落表，再点击“新建玩法”，并在它的“掉落”中填写每小时的开启次数。</translation>
    </message>
    <message>
        <source>There is no display. The command line, steelyard, needs none.</source>
        <translation>没有可用的显示器。命令行程序 steelyard 不需要显示器。</translation>
    </message>
    <message>
        <source>These cannot do without it, and would be deleted too:
%1</source>
        <translation>以下内容离不开它，也会被一并删除：
%1</translation>
    </message>
    <message>
        <source>These rules do not allow all of the game, so try others: %1.</source>
        <translation>这套规则不允许棋谱中的某些着法，请换一套试试：%1。</translation>
    </message>
    <message>
        <source>These scripts still say “%1”:
%2</source>
        <translation>这些脚本中仍然写着“%1”：
%2</translation>
    </message>
    <message>
        <source>These sheets are named for no section, and are not read: %1.</source>
        <translation>以下工作表的名称不对应任何表，不会被读取：%1。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>This</source>
        <translation>本配装</translation>
    </message>
    <message>
        <source>This colony has no facilities yet. Add resources and facilities with New, above, or give it copies under Facilities in the inspector.</source>
        <translation>这个殖民地还没有设施。请点击上方的“新建”添加资源和设施，或在检视器的“设施”中填写座数。</translation>
    </message>
    <message>
        <source>This loadout less the other</source>
        <translation>本配装减去对比配装</translation>
    </message>
    <message>
        <source>This must be given.</source>
        <translation>此项必填。</translation>
    </message>
    <message>
        <source>This pack has no classes, so anyone can wear anything. Press New Class to add one.</source>
        <translation>此配置包没有职业，所有装备人人可穿。点击“新建职业”来添加。</translation>
    </message>
    <message>
        <source>This pack has no players. Add one with New, above: alone, it shows how fair the rules are.</source>
        <translation>配置包中还没有棋手。请点击上方的“新建”添加；只需一名棋手，就能测出规则是否公平。</translation>
    </message>
    <message>
        <source>This pack has no rule sets, so this is five in a row. Add rule sets and players with New, above.</source>
        <translation>配置包中还没有规则，暂按普通五子棋进行。可点击上方的“新建”添加规则和棋手。</translation>
    </message>
    <message>
        <source>This pack has no rule sets. Add a rule set and players with New, above.</source>
        <translation>配置包中还没有规则。请点击上方的“新建”添加规则和棋手。</translation>
    </message>
    <message>
        <source>This pack has no studies yet. A study is a saved question, shown here with its chart, and checked against the bounds that you give it.

To get one, open a design view or an analysis, set up what you want to watch, and press Pin to Dashboard in the tool bar.</source>
        <translation>此配置包还没有监测项。监测项是保存下来的分析，会连同图表显示在这里，并按你给定的范围检查。

打开一个设计视图或分析，设置好想关注的内容，再点击工具栏上的“固定到看板”即可添加。</translation>
    </message>
    <message>
        <source>This pack has nothing to ask about yet. First add a record to these tables, at the left: %1.</source>
        <translation>此配置包还没有可分析的内容。请先在左侧的这些表中添加条目：%1。</translation>
    </message>
    <message>
        <source>This pack is one file. Open its folder as the pack to have more.</source>
        <translation>这个配置包只有一个文件。如需更多文件，请把它所在的文件夹作为配置包打开。</translation>
    </message>
    <message>
        <source>This page shows no answer yet.</source>
        <translation>本页还没有结果。</translation>
    </message>
    <message>
        <source>This panel shows the pack without the study's what-if (%1), so its figures may differ.</source>
        <translation>本面板没有应用该监测项的假设方案（%1），数据可能不同。</translation>
    </message>
    <message>
        <source>This pool is too tangled for exact odds, so chances are sampled.</source>
        <translation>这个词缀池过于复杂，无法精确计算，概率由抽样得出。</translation>
    </message>
    <message>
        <source>Those of the items an hour that are what the player wants</source>
        <translation>每小时的装备中，符合玩家需求的件数</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Tick %1 of %2: %3</source>
        <translation>第 %1 帧，共 %2 帧：%3</translation>
    </message>
    <message>
        <source>Tick at least one player.</source>
        <translation>请至少勾选一名棋手。</translation>
    </message>
    <message>
        <source>Tick the affixes that keep each other off an item</source>
        <translation>勾选不能同时出现在一件装备上的词缀</translation>
    </message>
    <message>
        <source>Tick the players and press Start. Each plays every other, from varied openings with the colours swapped. A player that is alone meets itself.</source>
        <translation>勾选棋手后点击“开始”。棋手两两对弈，使用多种开局并交换黑白。只有一名棋手时，它会与自己对弈。</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>档位</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>To change this file, save it as UTF-8 in a text editor.</source>
        <translation>要修改此文件，请先用文本编辑器把它另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Try a rule set or a computer player, replay a game, or prove a puzzle</source>
        <translation>试玩规则或电脑棋手、复盘对局，或为残局算杀</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>自动调参</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>对 %1 自动调参</translation>
    </message>
    <message>
        <source>Tune %1…</source>
        <translation>对 %1 自动调参…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>自动调参…</translation>
    </message>
    <message>
        <source>Type %1 into cells</source>
        <translation>在单元格中输入 %1</translation>
    </message>
    <message>
        <source>Type a budget to see who finishes within it.</source>
        <translation>输入预算，看看多少玩家能在预算内完成。</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Type a value…</source>
        <translation>输入一个值…</translation>
    </message>
    <message>
        <source>Type a weight, or the chance that you want, and see what it does to every other</source>
        <translation>输入权重或想要的概率，立即看到其他各项的变化</translation>
    </message>
    <message>
        <source>Type in %1</source>
        <translation>在 %1 中输入</translation>
    </message>
    <message>
        <source>Type the name of a record, a page or a file</source>
        <translation>输入条目、页面或文件的名称</translation>
    </message>
    <message>
        <source>Type, affix, tier</source>
        <translation>类型、词缀、档位</translation>
    </message>
    <message>
        <source>Under a what-if.</source>
        <translation>基于假设方案。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo Move</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>取消固定 %1</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Upgrade Curves</source>
        <translation>强化曲线</translation>
    </message>
    <message>
        <source>Upgrade curves</source>
        <translation>强化曲线</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Used at</source>
        <translation>引用位置</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>%1 的引用</translation>
    </message>
    <message>
        <source>Uses: %1. Click one to go there.</source>
        <translation>共 %1 处引用。点击即可跳转。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Wanted base</source>
        <translation>目标底材</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weight comes from</source>
        <translation>权重来源</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What Did My Changes Do?</source>
        <translation>我的改动有什么影响</translation>
    </message>
    <message>
        <source>What Moves It Most</source>
        <translation>影响最大的数值</translation>
    </message>
    <message>
        <source>What did my changes do? The values that differ, and the answers that moved</source>
        <translation>我的改动有什么影响？看看改了哪些数值，哪些结果随之变化</translation>
    </message>
    <message>
        <source>What the engine would do here (H on the board)</source>
        <translation>引擎在此局面会怎么走（在棋盘上按 H）</translation>
    </message>
    <message>
        <source>What the item's affixes add to the stat, in all</source>
        <translation>装备的词缀对该属性的加成总和</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>假设改值</translation>
    </message>
    <message>
        <source>When saved: %1</source>
        <translation>保存时：%1</translation>
    </message>
    <message>
        <source>When saved: %1.</source>
        <translation>保存时：%1。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>对局范围</translation>
    </message>
    <message>
        <source>White moves first</source>
        <translation>白先</translation>
    </message>
    <message>
        <source>Whole pack</source>
        <translation>整个配置包</translation>
    </message>
    <message>
        <source>With defaults filled in, masks as numbers, and upgrade tables level by level.</source>
        <translation>已填入默认值，掩码为数字，强化表逐级列出。</translation>
    </message>
    <message>
        <source>With no random event, every run is the same.</source>
        <translation>没有随机事件，每轮结果都相同。</translation>
    </message>
    <message>
        <source>Within hours</source>
        <translation>限时（小时）</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>不带 %1</translation>
    </message>
    <message>
        <source>Words in any column; or a field with : = &lt; or &gt;, such as slot:ring</source>
        <translation>任意列中的词语；或字段加 : = &lt; &gt;，如 slot:ring</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工人</translation>
    </message>
    <message>
        <source>Working out the changes</source>
        <translation>正在计算改动</translation>
    </message>
    <message>
        <source>Working out the odds by item level…</source>
        <translation>正在计算各物品等级的概率…</translation>
    </message>
    <message>
        <source>Workings</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>YAML (*.yaml *.yml)</source>
        <translation>YAML (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>你的修改都还在。</translation>
    </message>
    <message>
        <source>Your edits clash with the files on disk</source>
        <translation>你的修改与磁盘上的文件冲突</translation>
    </message>
    <message>
        <source>Your unsaved edits are included.</source>
        <translation>包含尚未保存的修改。</translation>
    </message>
    <message>
        <source>Your unsaved edits would not survive a crash, because %1 cannot be written</source>
        <translation>无法写入 %1，程序崩溃时未保存的修改将会丢失</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>about %1 (sampled; 95% interval: %2 to %3)</source>
        <translation>约%1（抽样；95% 置信区间：%2至%3）</translation>
    </message>
    <message>
        <source>about %1 on average (sampled)</source>
        <translation>平均约 %1（抽样）</translation>
    </message>
    <message>
        <source>always</source>
        <translation>必定出现</translation>
    </message>
    <message>
        <source>awaited %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不低于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不高于</translation>
    </message>
    <message>
        <source>its type's tier weights</source>
        <translation>所属类型的档位权重</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不出现</translation>
    </message>
    <message>
        <source>never short</source>
        <translation>从未短缺</translation>
    </message>
    <message>
        <source>none found (sampled)</source>
        <translation>未抽到（抽样）</translation>
    </message>
    <message>
        <source>none found (sampled; 95% interval: never to %1)</source>
        <translation>未抽到（抽样；95% 置信区间：从不出现至%1）</translation>
    </message>
    <message>
        <source>none made</source>
        <translation>没有产出</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>当前 %1</translation>
    </message>
    <message>
        <source>or type a git branch, tag or commit, and press Enter</source>
        <translation>也可以输入 git 分支、标签或提交，再按 Enter</translation>
    </message>
    <message>
        <source>population %1</source>
        <translation>人口 %1</translation>
    </message>
    <message>
        <source>population %1, starving</source>
        <translation>人口 %1，饥荒中</translation>
    </message>
    <message>
        <source>short %1</source>
        <translation>短缺 %1</translation>
    </message>
    <message>
        <source>success = %1</source>
        <translation>成功率 = %1</translation>
    </message>
    <message>
        <source>sum of its affixes</source>
        <translation>各词缀之和</translation>
    </message>
    <message>
        <source>sum of its tiers</source>
        <translation>各档位之和</translation>
    </message>
    <message>
        <source>tag %1 · %2 bases</source>
        <translation>标签 %1 · %2 种底材</translation>
    </message>
    <message>
        <source>tag %1 · this base only</source>
        <translation>标签 %1 · 仅此底材</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>type -6 for an input, +10 for an output, or both</source>
        <translation>输入 -6 表示原料，+10 表示产出，也可以两者都写</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>带有 %1</translation>
    </message>
    <message>
        <source>with any of the group %1</source>
        <translation>带有互斥组 %1 中的任一词缀</translation>
    </message>
    <message>
        <source>with at least %1 %2</source>
        <translation>%2 至少 %1</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>不带 %1</translation>
    </message>
    <message>
        <source>×%1, ran %2</source>
        <translation>×%1，开工 %2</translation>
    </message>
    <message>
        <source>“%1” is not in %2</source>
        <translation>在 %2 中找不到“%1”</translation>
    </message>
    <message>
        <source>↑ ↓ to move, Enter to choose, Esc to close</source>
        <translation>↑ ↓ 移动，Enter 选择，Esc 关闭</translation>
    </message>
    <message>
        <source>● Preview: your what-ifs will not be saved</source>
        <translation>● 预览：你的试改不会保存</translation>
    </message>
    <message>
        <source>● Unsaved: %1</source>
        <translation>● 未保存：%1</translation>
    </message>
</context>
<context>
    <name>Headings</name>
    <message>
        <source>Activities</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Affix count</source>
        <translation>词缀条数</translation>
    </message>
    <message>
        <source>Affix types</source>
        <translation>词缀类型</translation>
    </message>
    <message>
        <source>Affixes</source>
        <translation>词缀</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>属性至少</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>数值区间</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>底材</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>底材</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>掩码位</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>加成</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>套装加成</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>Build time</source>
        <translation>建造时间</translation>
    </message>
    <message>
        <source>By</source>
        <translation>选装依据</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>逐级计算至</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>两端被堵不胜</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变动幅度</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>殖民地</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>殖民地</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Combat rules</source>
        <translation>战斗规则</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Conflict groups</source>
        <translation>互斥组</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>花费</translation>
    </message>
    <message>
        <source>Cost growth</source>
        <translation>造价增长</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Crit chance</source>
        <translation>暴击率</translation>
    </message>
    <message>
        <source>Crit multiplier</source>
        <translation>暴击倍率</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>伤害类型</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>损耗</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>分享码解析</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>搜索深度</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>损毁</translation>
    </message>
    <message>
        <source>Drop level</source>
        <translation>掉落等级</translation>
    </message>
    <message>
        <source>Drop tables</source>
        <translation>掉落表</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>掉落</translation>
    </message>
    <message>
        <source>Durability</source>
        <translation>耐久度</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>掉落项</translation>
    </message>
    <message>
        <source>Equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>平均间隔</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>长连不胜</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Facilities</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>设施</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>产能</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式版本</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局数</translation>
    </message>
    <message>
        <source>Gomoku players</source>
        <translation>五子棋棋手</translation>
    </message>
    <message>
        <source>Gomoku rules</source>
        <translation>五子棋规则</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>自动管理</translation>
    </message>
    <message>
        <source>Grace ms</source>
        <translation>允许超时（毫秒）</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>发放</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>附带技能</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>互斥组</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>带有词缀</translation>
    </message>
    <message>
        <source>Has group</source>
        <translation>带有组内词缀</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时数</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要度</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>原料</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>原料</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>攻击间隔</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>局面判定</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>不带词缀</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>分级规则</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>条数上限</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>配装</translation>
    </message>
    <message>
        <source>Loadouts</source>
        <translation>配装</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>流失</translation>
    </message>
    <message>
        <source>Magic find</source>
        <translation>寻宝值</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Max drop level</source>
        <translation>最高掉落等级</translation>
    </message>
    <message>
        <source>Max level</source>
        <translation>最高等级</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>派遣任务</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>派遣任务</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误率</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>属性修正</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>搜索节点数</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无掉落</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>装备概率</translation>
    </message>
    <message>
        <source>On fail</source>
        <translation>失败时</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局规则</translation>
    </message>
    <message>
        <source>Opening stones</source>
        <translation>开局子数</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>产出</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>产出</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>配置包</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>职业平衡</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>百分位</translation>
    </message>
    <message>
        <source>Pity</source>
        <translation>保底次数</translation>
    </message>
    <message>
        <source>Pity drops</source>
        <translation>降级保底</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家数</translation>
    </message>
    <message>
        <source>Pollution</source>
        <translation>污染</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>人口</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>成长历程</translation>
    </message>
    <message>
        <source>Progressions</source>
        <translation>成长历程</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>算杀</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Rarities</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>稀有度</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>棋谱输出</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠禁手</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>前置条件</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Resource categories</source>
        <translation>资源分类</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>随机结果</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>抽取次数</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Scarcity</source>
        <translation>稀缺度</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>套装</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>套装</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>伤害浮动</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Start ms</source>
        <translation>启动时限（毫秒）</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>仓储</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>监测项</translation>
    </message>
    <message>
        <source>Substitutes</source>
        <translation>替代品</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>掉落表</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Techs</source>
        <translation>科技</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>帧间隔</translation>
    </message>
    <message>
        <source>Tier weights</source>
        <translation>档位权重</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>档位</translation>
    </message>
    <message>
        <source>Time ms</source>
        <translation>每手用时（毫秒）</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标等级</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>强化路线</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>轮到</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type limits</source>
        <translation>类型上限</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>强化</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>强化路线</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>假设方案</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>假设方案</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对比配装</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>When</source>
        <translation>触发条件</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>满仓时</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Win length</source>
        <translation>获胜连子数</translation>
    </message>
    <message>
        <source>With</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工人</translation>
    </message>
</context>
<context>
    <name>Keywords</name>
    <message>
        <source>add</source>
        <translation>固定值</translation>
    </message>
    <message>
        <source>free</source>
        <translation>自由开局</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>more</source>
        <translation>独立乘区</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>pro</source>
        <translation>pro 开局</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>三手交换</translation>
    </message>
    <message>
        <source>swap2</source>
        <translation>swap2 开局</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>waste</source>
        <translation>溢出浪费</translation>
    </message>
</context>
</TS>
