


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;


CREATE TABLE public.bestiary (
    campaign bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    sheet text NOT NULL COLLATE pg_catalog."C"
);



CREATE TABLE public.campaign_members (
    campaign bigint NOT NULL,
    member bigint NOT NULL
);



CREATE TABLE public.campaigns (
    id bigint NOT NULL,
    server bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C"
);



CREATE TABLE public.channels (
    id bigint NOT NULL,
    campaign bigint NOT NULL
);



CREATE TABLE public.erasures (
    server bigint NOT NULL,
    member bigint NOT NULL
);



CREATE TABLE public.fight_members (
    fight bigint NOT NULL,
    member bigint NOT NULL
);



CREATE TABLE public.fights (
    id bigint NOT NULL,
    campaign bigint NOT NULL,
    place bigint NOT NULL,
    channel bigint,
    ended bigint DEFAULT 0 NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    moves bigint DEFAULT 0 NOT NULL,
    rolled bigint DEFAULT 0 NOT NULL,
    runner bigint,
    board bigint
);



CREATE TABLE public.imports (
    campaign bigint NOT NULL,
    body text NOT NULL COLLATE pg_catalog."C"
);



CREATE TABLE public.interactions (
    id bigint NOT NULL
);



CREATE TABLE public.log (
    fight bigint NOT NULL,
    revision bigint NOT NULL,
    heading text NOT NULL COLLATE pg_catalog."C",
    for_players text NOT NULL COLLATE pg_catalog."C",
    for_gms text NOT NULL COLLATE pg_catalog."C"
);



CREATE TABLE public.prepared (
    campaign bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    foes text NOT NULL COLLATE pg_catalog."C"
);



CREATE TABLE public.reminders (
    fight bigint NOT NULL,
    due double precision NOT NULL
);



CREATE TABLE public.removed_servers (
    id bigint NOT NULL,
    removed double precision NOT NULL
);



CREATE TABLE public.snapshots (
    fight bigint NOT NULL,
    revision bigint NOT NULL,
    author bigint,
    summary text NOT NULL COLLATE pg_catalog."C",
    is_step bigint NOT NULL,
    party text,
    encounter text NOT NULL COLLATE pg_catalog."C",
    combatants bytea NOT NULL,
    undone_from bigint DEFAULT 0 NOT NULL
);



CREATE TABLE public.turncaller_format (
    version bigint NOT NULL
);



INSERT INTO public.bestiary VALUES (1456074443980800051, 'wight', 'Wight', '{"format":2,"value":{"hp":"40","ac":"14","weapons":"1d6"}}');



INSERT INTO public.campaign_members VALUES (1456074443980800051, 1456074443980800048);
INSERT INTO public.campaign_members VALUES (1456074443980800051, 1456074443980800049);
INSERT INTO public.campaign_members VALUES (1456074443980800051, 1456074443980800050);
INSERT INTO public.campaign_members VALUES (1456074443980800083, 1456074443980800048);
INSERT INTO public.campaign_members VALUES (1456074443980800083, 1456074443980800049);



INSERT INTO public.campaigns VALUES (1456074443980800051, 1456074443980800044, '{"format":2,"value":{"id":1456074443980800051,"name":"Barrow","system":"greyhawk","gms":[1456074443980800048],"party":[{"name":"Bo","stats":{"bonus":2,"hp":{"now":24,"most":24},"ac":16,"weapons":[{"name":"Sword","damage":"1d8+3","bonus":5}]},"owner":1456074443980800049,"id":1456074443980800053},{"name":"Cy","stats":{"hp":{"now":12,"most":12},"weapons":[{"name":"Bow","damage":"1d6","bonus":4,"ranged":true}]},"owner":1456074443980800050,"id":1456074443980800055}]}}');
INSERT INTO public.campaigns VALUES (1456074443980800083, 1456074443980800044, '{"format":2,"value":{"id":1456074443980800083,"name":"Caves","system":"classic","gms":[1456074443980800048],"party":[{"name":"Bo","stats":{"hp":{"now":7,"most":10}},"owner":1456074443980800049,"id":1456074443980800085}]}}');



INSERT INTO public.channels VALUES (1456074443980800047, 1456074443980800051);
INSERT INTO public.channels VALUES (1456074443980800082, 1456074443980800083);



INSERT INTO public.erasures VALUES (1456074443980800044, 1456074443980800050);



INSERT INTO public.fight_members VALUES (1456074443980800051, 1456074443980800048);
INSERT INTO public.fight_members VALUES (1456074443980800051, 1456074443980800049);
INSERT INTO public.fight_members VALUES (1456074443980800051, 1456074443980800050);
INSERT INTO public.fight_members VALUES (1456074443980800083, 1456074443980800048);
INSERT INTO public.fight_members VALUES (1456074443980800083, 1456074443980800049);



INSERT INTO public.fights VALUES (1456074443980800051, 1456074443980800051, 1456074443980800047, 1456074443980800047, 0, 13, 3, 1, 1456074443980800048, 1456074443980800077);
INSERT INTO public.fights VALUES (1456074443980800083, 1456074443980800083, 1456074443980800082, 1456074443980800082, 1, 4, 1, 0, 1456074443980800048, NULL);



INSERT INTO public.imports VALUES (1456074443980800051, '{"format":2,"value":{"id":1456074443980800057,"replaced":{"Wight":null}}}');



INSERT INTO public.interactions VALUES (1456074443980800051);
INSERT INTO public.interactions VALUES (1456074443980800053);
INSERT INTO public.interactions VALUES (1456074443980800055);
INSERT INTO public.interactions VALUES (1456074443980800057);
INSERT INTO public.interactions VALUES (1456074443980800059);
INSERT INTO public.interactions VALUES (1456074443980800061);
INSERT INTO public.interactions VALUES (1456074443980800062);
INSERT INTO public.interactions VALUES (1456074443980800065);
INSERT INTO public.interactions VALUES (1456074443980800067);
INSERT INTO public.interactions VALUES (1456074443980800069);
INSERT INTO public.interactions VALUES (1456074443980800071);
INSERT INTO public.interactions VALUES (1456074443980800073);
INSERT INTO public.interactions VALUES (1456074443980800075);
INSERT INTO public.interactions VALUES (1456074443980800076);
INSERT INTO public.interactions VALUES (1456074443980800083);
INSERT INTO public.interactions VALUES (1456074443980800085);
INSERT INTO public.interactions VALUES (1456074443980800087);
INSERT INTO public.interactions VALUES (1456074443980800089);



INSERT INTO public.log VALUES (1456074443980800051, 1, 'Round 1 · Declare', '', '');
INSERT INTO public.log VALUES (1456074443980800051, 2, '', 'Bo: joins (24/24 HP)', 'Bo: joins (24/24 HP)');
INSERT INTO public.log VALUES (1456074443980800051, 3, '', 'Cy: joins (12/12 HP)', 'Cy: joins (12/12 HP)');
INSERT INTO public.log VALUES (1456074443980800051, 4, '', 'Wight: joins', 'Wight: joins
Shaman: joins');
INSERT INTO public.log VALUES (1456074443980800051, 5, '', 'Bo: declares melee · d8', 'Bo: declares melee · d8');
INSERT INTO public.log VALUES (1456074443980800051, 6, '', 'Cy: declares ranged, bonus melee · d4+d6 (edge: bonus)', 'Cy: declares ranged, bonus melee · d4+d6 (edge: bonus)');
INSERT INTO public.log VALUES (1456074443980800051, 7, '', 'Bo: count 2', 'Bo: count 2');
INSERT INTO public.log VALUES (1456074443980800051, 8, '', 'Cy: count 4', 'Cy: count 4');
INSERT INTO public.log VALUES (1456074443980800051, 9, '', 'Wight: count 6', 'Wight: count 6');
INSERT INTO public.log VALUES (1456074443980800051, 10, '', '', 'Shaman: count 9');
INSERT INTO public.log VALUES (1456074443980800051, 11, 'Round 1 · Count 2', '▶ Bo · melee', '▶ Bo · melee');
INSERT INTO public.log VALUES (1456074443980800051, 12, '', 'Bo: delays', 'Bo: delays');
INSERT INTO public.log VALUES (1456074443980800051, 13, 'Round 1 · Count 4', '▶ Cy · ranged, bonus melee', '▶ Cy · ranged, bonus melee');
INSERT INTO public.log VALUES (1456074443980800083, 1, 'Round 1 · Declare', '', '');
INSERT INTO public.log VALUES (1456074443980800083, 2, '', 'Bo: joins (10/10 HP)', 'Bo: joins (10/10 HP)');
INSERT INTO public.log VALUES (1456074443980800083, 3, '', 'Bo: 3 damage (7/10 HP)', 'Bo: 3 damage (7/10 HP)');
INSERT INTO public.log VALUES (1456074443980800083, 4, '', 'The fight is over
Bo · 7/10 HP', 'The fight is over
Bo · 7/10 HP');












INSERT INTO public.snapshots VALUES (1456074443980800051, 1, 1456074443980800048, 'the step to Round 1 · Declare', 1, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1}}', '\x3811ab564acb2fca4d2c51b232d2512a4bcc294d55b2aaaead05005d9507f1', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 2, 1456074443980800049, 'Bo: joins (24/24 HP)', 0, '{"format":2,"value":[[null,{"name":"Bo","stats":{"bonus":2,"hp":{"now":24,"most":24},"ac":16,"weapons":[{"name":"Sword","damage":"1d8+3","bonus":5}]},"owner":1456074443980800049,"id":1456074443980800053}]]}', '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":1}}', '\x38116d8f310e83300c45efe2b519420914187b858e154226d082d4c428096540b97b9d32b68b657f7dbf6feff0206730407316f0c6d73a42b34396ca3c409309b06858832b81801e839ebeaa0f187c72f564576e787b5ad26c69e3490930e413554501a879a714b08db89065f79d7d07f6b6911b983ca0c167cac986ea94a7a8835bc496017a42873a8c8e39aa28e5452995d795aca494452e60217af98e6c87cecdfcc591f073492b8036fb97a2ea18e3073bec4f77', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 3, 1456074443980800050, 'Cy: joins (12/12 HP)', 0, '{"format":2,"value":[[null,{"name":"Cy","stats":{"hp":{"now":12,"most":12},"weapons":[{"name":"Bow","damage":"1d6","bonus":4,"ranged":true}]},"owner":1456074443980800050,"id":1456074443980800055}]]}', '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":2}}', '\x38118590c16ec2300c86dfc5d7e590b449577a648fb0e38490690345a27195a6ab2694779fb36c1308049728b19ccfffe733ecc90f18a029047ce269b6d09c41a5e3d841a304381cb8066b02013b0c6dff539d02862975edc8cd7ce1dffd98de8e167e6901034d89aaa3006cf94f2560b13892e3ee0feecbd8f7857cc7e40e073ca439aaab5fca342a734ddc30a0edd1631bac678e36957cd55a97ab5ad6524a530a18894ed396dc16bd3fb2459e7093642380167797a2573ca6f8d3669bdf7c6f5f294bd6e6eabff685ace27a96550543ee48ae39c9956295a0599037e5d11d2c2f3bf8d93ed7358f74afb23cd03532c6f80d344e95e0', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 4, 1456074443980800048, 'Wight: joins; Shaman: joins', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38118592416e83301045ef32db3a920986922cd32364d14515450e3801096c644c511571f77e4348888a5216c81edb7ffe9b992b9d8dada4a3ed9ad1b72c5b45db2b05fe5764b40d18695921463b438c4ed2a5f9106d9c748dbf7532bac502aff3daefb5e9b0138c2ad37855d1339229dec48c3a256ba371fb0bf746d97d676c06e54c56f2e2f30459f216fa54a36ed41f2090e6d2cad4290b1d11c5fc5d08116e129e70cea390516d4cd91c8d3e4a6b0b508c19fe383930329d5e54111ba4594fd8a0b9f9fbf8f15e466c44efd833d800f11136584364017207274f88b1171d0151292bf545a1d8ceb6ea7fdce815ee939717b81187d370c245056fb89fc52577dedc488c832562c12762e17586f682634e3eeb674c03d4d9a0bd1e11c9daea3474018f57f7595b3d866d9f631cf4c3873f5a32924c3e921e52b30c7991654a1fef89507d959618225718edb1314dc38a9a5a9525f5f87e015a4be9ab', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 5, 1456074443980800049, 'Bo: declares melee · d8', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38118552dd6e8230187d97ef763501290cbd748fe0c52e16632a542181969432b218de7da7541433b6dd90f2b53dbfbdd2599b5a58daae197d8aaa93b4bd52e83e654edb9091123566b4d3c4e8246c568cd3d60adbba5327ad3a2c70bb68dcbfd23dfe38a35ab70e950f8c44863b09a35e8a462b9cfec0390fbbefb5c9819c8b5a5c1c4f98a72f91a3f2b8f1700040560823322b0d70789c04af9cf368930669100471c4a8d1ba6a8f5a1d8531255c78861f4a0e8c74af1651f8061a645681c7965a3927201c5754cb4a4a1aa0633de502bb37036f5f4eaccf05d37b2eb33442cc7d1ae11a200b29ec20f52983c481fa0410a511ea22d186359dfc3f8ff8af3c9eb4fc91471c406934d945c437bbefe5a5b04e9c778c8d25c73c981c738733f60f1f73e7b3c2131a4d9d35fa771641d6d5a7b1265c5edd1fe3eaf11af705de8b7ae8705b4b42d24947eaea9b3114659e4b75bc13fdde7edbc8aa42fbc3f00d1782f51b', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 6, 1456074443980800050, 'Cy: declares ranged, bonus melee · d4+d6 (edge: bonus)', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38118592c16e83301044ff65af75240886921cd34fc8a1872a420e3801096c64a0a88af8f78e3149484bda0b326b7b66f6792f74d2a6122d6dd78c3e45d949da5ec8b79f22a3adcf48890a35da696274146d9a8fd5a6156d634f1db5eab0c0edbcb6ff4af7f8e38c2add58553e301229ee448c7a296aad70fa03e79cecbed7268372262a71b63e7e16bf04d6cae986c30102692e8c485b69a0c3c3c87be59c079bd88b3dcf0b0346b5d66593689508630a74e11c7e253930d2bd5a54e11b649069099fb6d0ca7602c37145952ca5a40139d6572e68776ae0edcb86755c50bd7199d1f0517734fc35441628ec10f5814164451d01a034429d255ea3359dfc9f47f8178f872c7ff008bde73ca63853c2e4072746321b5fd2e5b7d8822b363cd584edbd38e7ad6dd291c3c612398e148e1cf7a033ce1178cc09ce0627a211ce49638e2c2a9875d5717c6e5c5edd867a759fea7d8eb953f71c766b29487ccd11db7e660e799165522537a3e7d49a5a9625a66818be01cc730da7', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 7, 1456074443980800048, 'Bo: count 2', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38118592416e83301045ef32db3a1204436996e911b2e8a28a90030e20818d0c04551177ef37260969939605b2c7f69f3f6fe64c476d6ad1d166cde824aa5ed2e64cbefd95196d7c464ad488d15613a383e8d2628ab69de85a7beba0558f055e178ddd2b3d60c719d5bab5aa7c642452bc89180d52345ae1f627ee39d9dda04d06e54cd422b779fc2c7e096c2aa71b8e7b08a4853022eda4810e0f23ef95731ebcc55eec795e18306ab4aeda44ab441853a20a97e197933d233da8872afc0d1e645a214f576a652b41c26945b5aca424d8c8cb93c4d11acbf585100a9f4b79ffb2b61d2144af84165c7cc41d17df8a3ce0b185e93b1a9115752c00d508954bf4a533bdfc9f4cf817993b2ffbe76442ef3999d9ceec30f9418c91cca69e3aff232a0e2ed8d0b419db4799179d2dd291c3c123721c2e1c39ee41679a28f058125c8c5044139ca3c644595448d6d787a9f178bcba8ef7ea36dfbb0213a86e3eecd12323f1c5476ceb596428ca2c932ab9267a4ead6d6455d188ef1b1dd7109c', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 8, 1456074443980800048, 'Cy: count 4', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38118592cd6e83301084df65af75240886d21cd347c8a1872a420e3880043632105445bc7bc79824a44d5a0ec8bfb3b39fe74c476d6ad1d166cde824aa5ed2e64cbefd95196d7c464ad458a3ad264607d1a5c5b4da76a26beda983563d06b85d3476aef480196754ebd6aaf29191487127623448d16885d39f38e764778336199433518bdcd6f1b3f825b0a59c6e38ee219016c288b493063a3c8cbc57ce79f0167bb1e77961c0a8d1ba6a13ad12614c892e5c855f4ef68cf4a01eaaf037789069853a5da995ed0405a711d5b2929260232f4f125b6b0cd71742687c6ee5fdcbda7684b07a25b4e0e263dd71f1adc8031e5b98bea3115951c702508d50b9c4bb74a697ff9309ff2273e765ff9c4ce83d2733db991d263f883192d9f4a6ce3f1a9e01da4c04178078be19e04799179d6dd731c4c623861c7e1c43ee4167ca16c82c592ec214d184e9a8912d0b0dc5fafa3045009757d7a0af6e49df15c8a2baf9b05b8f8cc4171ff108a94585a2cc32a9926ba1e7fcda4656158df8be01ac3d1393', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 9, 1456074443980800048, 'Wight: count 6', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38118592cd6e83301084df65af75240886d21cd347c8a1872a420e3880043632105445bc7bc79824a44d5a0ec8bfb3b39fe74c476d6ad1d166cde824aa5ed2e64cbefd95196d7c464ad458a3ad264607d1a5c5b4da76a26beda983563d06b85d3476aef480196754ebd6aaf29191487127623448d16885d39f38e764778336199433518bdcd6f1b3f825b0a59c6e38ee219016c288b493063a3c8cbc57ce79f0167bb1e77961c0a8d1ba6a13ad12614c892e5c855f4ef68cf4a01eaaf037789069853a5da995ed0405a711d5b2929260232f4f125b6b0cd71742687c6ee5fdcbda7684b07a25b4e0e263dd71f1adc8031e5b98bea3115951c702508d50b9c4bb74a697ff9309ff2273e765ff9c4ce83d2733db991d263f883192d9f4a6ce3f1a9e01da4c04178078be19e04799179d6dd731c4c623861c7e1c43ee4167ca16c82c592ec214d184e9a8912d0b0dc5fafa3045e06a2782ccea1af9d52df3bb02a954374776eb91a5f8e2281e21b5a85594592655b228f92c636d23ab8a467cdf5f71168c', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 10, 1456074443980800048, 'Shaman: count 9', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"round":1,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38118592c16e83301044ff65af75240886921cd34fc8a1872a420eb880043632105445fc7bc79824a44dda0b326b7b76f679cef4a94d2d3adaae199d44d54bda9ec9b79f32a3adcf48891a35da696274145d5a4cd5b6135d6b4f1db5eab1c0eda2b1ff4a0ff8e38c6add5a553e321229ee448c06291aad70fa03e79cec7ed0268372266a91db3e7e16bf04b695d30dc70304d242189176d240878791f7ca390f36b1177b9e17068c1aadab36d12a11c69498c275f8e5e4c0480feaa10adfc0834c2bf4e94aadec246838ada8969594041b797992d85a63b9be10c2e0f3286f5fd6b62384ea95d0828b8fbae3e25b91073c76307d4723b2a28e05a01aa1728977e94c2fff2713fe45e6cecbe13999d07b4e66b6333b4c7e106324b3e94d9d7f0c3c03b499082e00f17c33c0f7322f3a3bae63888d470c39fc3886dc83ce942d9059b25c8429a209d3a746b62c3434ebebe31481ab9d0832ab6be457b7ccef0ba452dd1cd9ad4796e28ba37884d4a25751669954c9a2e5b38cb58dacaa45c636e3387e034bcf1988', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 11, 1456074443980800048, 'the step to Round 1 · Count 2', 1, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"locked":{},"round":1,"tick":2,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38119594cb8ea3301045ffa5b6434b06cc2bcb9e4fe8c52c461172c00968c046c674346af1ef730de4fd9ace82805d94eb9e5bc5176db56985a555e0d1a7680649ab2ff2dda52e69e57ba4448b357ad7e4d146d8a29a567b2b6cefa2365a0db8c1db55e79e95dee3897bd4eade65e5a347a2c03bb1477b293aad10fd1b7173da8fbd36253297a2153b778e5fa63f4277d49c371ad7485054c288c24a833c3c8a59c2390fb394a58cb128f4a8d3bae973ad72614c0d15f3093795ac3dd27b75370bcf3cb283598ab375f107b58f78a156b5ad85ad3f511c441add34b9de6e691587519cb2204b50bc2c1a14686bad1c02543add512b1b2909f5778d98765e048e080d0ee871d8c2e8e75fc763468fd523fa33e03ed667e07e80247740bf83c605e6d8259d21c32d23d44ec2706b06f91a79f40cf9452debc7c823768b9c5f2377a51d9127190bd224745e3d22b9e858a4e557567824cba9cb66e120f5ca99efe57306860703d1978b81bfea5d651deed9436cdcf39083c7ec2167c8330d0de49f7b793625314d366d35fad29986c3867633f5f62dd6f81a2b86f184d50fb89fa5998fc31ee068b56b7f54873f57d9657f3bd56fc74fc6dbe99bf15161aad549b8dbbaa73c3d084f5daa3349555d9652e54f9465d7cad01b67ca981f046190c44f86b4ef64d3fccf902e81237eff00db3da11b', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 12, 1456074443980800049, 'Bo: delays', 0, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"locked":{},"round":1,"tick":2,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38119554498ea43010fc4b5e879658cc56c79e27f4610ea3127281ab40033602d3a5518bbf4f2450fb36cd81c54e47664464f2455bd335d2d2ca77e853d683a2d517797cab0a5a790e69d9608dde0d39b491362fa7d5de4adb73d4c6e8012f385db6fcadcd1e5fc2a1c6f48c2a4687648e3391437b255ba311fd1b7133ecc7de7405900bd9c81de7f18ae447c0a966dc705c03202f652773ab3ae088307263214490266ee2ba6e1838d41a53f799d199ecba0a2ce60c3795ac1d327b7d1745a40ed9a15b8ab355fe67e2c434b9aa52d5058d385fe9ca56d2569f5805e7ced47566b65b5a45411825ae9fc6e0a2f21af5daca685604854f6fd4a85a29029db696d3ce8bc011a1fec109245b24fbf997e5999dc0ead18933fd3daccffa7b3e40eee8fe0e712e548f1874d61ce67552ef14fcb7dda05e3b103e73e0a296f5630742f7d601712d399776943c4e5d3f8903b6ee91920b8f855a76658543aa989a6e260ea55e39f33d3c3630381888365d0cfc55ed4acb72cf1e62e39e87027acc1e0a1738d30c81feb997674313a13b11b535e84b360dc9866633b5faadacd1b5ac98cd93ac9e2fbc34493d247b204763b8fd511d1e5cd9657f33ebb7e31fe4edf40bf92831e4fa449cb7ee314f0ec413863aa3545645a174f684597acd0cbd71c6ccf57c3ff0e3e8c990f6adaaebff19d22570c4f50f140ca5c7', 0);
INSERT INTO public.snapshots VALUES (1456074443980800051, 13, 1456074443980800048, 'the step to Round 1 · Count 4', 1, NULL, '{"format":2,"value":{"system":"greyhawk","seed":272996653310673477252411125948039410165,"locked":{},"round":1,"tick":4,"last_id":3,"last_hidden_id":-1,"numbers":{"wight":1}}}', '\x38119554498ea43010fc4b5e879658cc56c79e27f4610ea3127281ab40033602d3a5518bbf4f2450fb36cd81c54e47664464f2455bd335d2d2ca77e853d683a2d517797cab0a5a790e69d9608dde0d39b491362fa7d5de4adb73d4c6e8012f385db6fcadcd1e5fc2a1c6f48c2a4687648e3391437b255ba311fd1b7133ecc7de7405900bd9c81de7f18ae447c0a966dc705c03202f652773ab3ae088307263214490266ee2ba6e1838d41a53f799d199ecba0a2ce60c3795ac1d327b7d1745a40ed9a15b8ab355fe67e2c434b9aa52d5058d385fe9ca56d2569f5805e7ced47566b65b5a45411825ae9fc6e0a2f21af5daca685604854f6fd4a85a29029db696d3ce8bc011a1fec109245b24fbf997e5999dc0ead18933fd3daccffa7b3e40eee8fe0e712e548f1874d61ce67552ef14fcb7dda05e3b103e73e0a296f5630742f7d601712d399776943c4e5d3f8903b6ee91920b8f855a76658543aa989a6e260ea55e39f33d3c3630381888365d0cfc55ed4acb72cf1e62e39e87027acc1e0a1738d30c81feb997674313a13b11b535e84b360dc9866633b5faadacd1b5ac98cd93ac9e2fbc34493d247b204763b8fd511d1e5cd9657f33ebb7e31fe4edf40bf92831e4fa449cb7ee314f0ec413863aa3545645a174f684597acd0cbd71c6ccf57c3ff0e3e8c990f6adaaebff19d22570c4f50f140ca5c7', 0);
INSERT INTO public.snapshots VALUES (1456074443980800083, 1, 1456074443980800048, 'the step to Round 1 · Declare', 1, NULL, '{"format":2,"value":{"system":"classic","seed":160696727714092153506162855508696159611,"round":1}}', '\x3811ab564acb2fca4d2c51b232d2512a4bcc294d55b2aaaead05005d9507f1', 0);
INSERT INTO public.snapshots VALUES (1456074443980800083, 2, 1456074443980800049, 'Bo: joins (10/10 HP)', 0, '{"format":2,"value":[[null,{"name":"Bo","stats":{"hp":{"now":10,"most":10}},"owner":1456074443980800049,"id":1456074443980800085}]]}', '{"format":2,"value":{"system":"classic","seed":160696727714092153506162855508696159611,"round":1,"last_id":1}}', '\x38116d8d410e82301045eff2d7b3986a51e8d26b184346c440021dd2565990dedde29acd5bbcfcbcbfe1ad61960477227c65faf4701bcc8ef10567085ee6e27053109e92bae16f639214f7d5b0ecf4ba16cd8459636919ce99d00d12a44b7d28c25617be5a6bcf4dcd3533d71561519d62abbe9510c6f20d773f2a3d08bafac38a6d72ce3f2e053949', 0);
INSERT INTO public.snapshots VALUES (1456074443980800083, 3, 1456074443980800048, 'Bo: 3 damage (7/10 HP)', 0, NULL, '{"format":2,"value":{"system":"classic","seed":160696727714092153506162855508696159611,"round":1,"last_id":1,"news":["Bo: 3 damage (7/10 HP)"]}}', '\x38116d8db10e82301445ffe5ce6f68b50874f4378c214fc440027da4ad3290febbad71707039c3c9cdb93b1ee2178eb007c28be7e700bb43174c77584d70bc6487b38070e3d88f1f1b22c75056e35ae86483ad098b849cd22a25423fb2e73e0e3e0b539d546d8c39b68d6a94524d455845e6d089ebd8fb295fc35ebe21ad7e4a57826cee6fc5b429a53703c7391f', 0);
INSERT INTO public.snapshots VALUES (1456074443980800083, 4, 1456074443980800048, 'the end of the fight', 0, '{"format":2,"value":[[{"name":"Bo","stats":{"hp":{"now":10,"most":10}},"owner":1456074443980800049,"id":1456074443980800085},{"name":"Bo","stats":{"hp":{"now":7,"most":10}},"owner":1456074443980800049,"id":1456074443980800085}]]}', '{"format":2,"value":{"system":"classic","seed":160696727714092153506162855508696159611,"round":1,"ended":true,"last_id":1,"news":["Bo: 3 damage (7/10 HP)"]}}', '\x38116d8db10e82301445ffe5ce6f68b50874f4378c214fc440027da4ad3290febbad71707039c3c9cdb93b1ee2178eb007c28be7e700bb43174c77584d70bc6487b38070e3d88f1f1b22c75056e35ae86483ad098b849cd22a25423fb2e73e0e3e0b539d546d8c39b68d6a94524d455845e6d089ebd8fb295fc35ebe21ad7e4a57826cee6fc5b429a53703c7391f', 0);



INSERT INTO public.turncaller_format VALUES (3);



ALTER TABLE ONLY public.bestiary
    ADD CONSTRAINT bestiary_pkey PRIMARY KEY (campaign, key);



ALTER TABLE ONLY public.campaign_members
    ADD CONSTRAINT campaign_members_pkey PRIMARY KEY (campaign, member);



ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (server, member);



ALTER TABLE ONLY public.fight_members
    ADD CONSTRAINT fight_members_pkey PRIMARY KEY (fight, member);



ALTER TABLE ONLY public.fights
    ADD CONSTRAINT fights_channel_key UNIQUE (channel);



ALTER TABLE ONLY public.fights
    ADD CONSTRAINT fights_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (campaign);



ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (fight, revision);



ALTER TABLE ONLY public.prepared
    ADD CONSTRAINT prepared_pkey PRIMARY KEY (campaign, key);



ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (fight);



ALTER TABLE ONLY public.removed_servers
    ADD CONSTRAINT removed_servers_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (fight, revision);



ALTER TABLE ONLY public.turncaller_format
    ADD CONSTRAINT turncaller_format_pkey PRIMARY KEY (version);



CREATE INDEX campaigns_by_member ON public.campaign_members USING btree (member);



CREATE INDEX campaigns_by_server ON public.campaigns USING btree (server);



CREATE INDEX channels_by_campaign ON public.channels USING btree (campaign);



CREATE INDEX fights_by_campaign ON public.fights USING btree (campaign);



CREATE INDEX fights_by_member ON public.fight_members USING btree (member);



CREATE INDEX reminders_by_due ON public.reminders USING btree (due);



ALTER TABLE ONLY public.bestiary
    ADD CONSTRAINT bestiary_campaign_fkey FOREIGN KEY (campaign) REFERENCES public.campaigns(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.campaign_members
    ADD CONSTRAINT campaign_members_campaign_fkey FOREIGN KEY (campaign) REFERENCES public.campaigns(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.channels
    ADD CONSTRAINT channels_campaign_fkey FOREIGN KEY (campaign) REFERENCES public.campaigns(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.fight_members
    ADD CONSTRAINT fight_members_fight_fkey FOREIGN KEY (fight) REFERENCES public.fights(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.fights
    ADD CONSTRAINT fights_campaign_fkey FOREIGN KEY (campaign) REFERENCES public.campaigns(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_campaign_fkey FOREIGN KEY (campaign) REFERENCES public.campaigns(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_fight_fkey FOREIGN KEY (fight) REFERENCES public.fights(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.prepared
    ADD CONSTRAINT prepared_campaign_fkey FOREIGN KEY (campaign) REFERENCES public.campaigns(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_fight_fkey FOREIGN KEY (fight) REFERENCES public.fights(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_fight_fkey FOREIGN KEY (fight) REFERENCES public.fights(id) ON DELETE CASCADE;




